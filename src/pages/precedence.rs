//! Whose drawing and whose words come first on the solver's page.

use leptos::prelude::*;

use super::screen::Screen;
use crate::{
    features::{
        chain, editor, filters, hints, own_path, playback, practice, review, solve, what_if,
    },
    model::{Caption, Scene},
    store::use_feature,
};

/// The current step or else the game, and what other features draw on top.
pub fn scene() -> Memo<Scene> {
    let hints = use_feature::<hints::Hints>();
    let solver = use_feature::<solve::Solver>();
    let chain = use_feature::<chain::ChainChecker>();
    let what_if = use_feature::<what_if::WhatIf>();
    let reviewer = use_feature::<review::Reviewer>();
    use_feature::<editor::Editor>().select(move |editor, model| {
        let mut scene = playback::scene(model).unwrap_or_else(|| {
            let argument = chain
                .with(chain::ChainChecker::scene)
                .or_else(|| what_if.with(what_if::WhatIf::scene));
            let mut scene = argument.unwrap_or_else(|| editor.scene(model));
            // The filters have done their work once a chain holds, and their lines would blur it.
            if chain.with(chain::ChainChecker::step).is_none() {
                filters::draw(model, &mut scene);
            }
            scene
        });
        hints.with(|hints, model| hints.draw(model, &mut scene));
        reviewer.with(|reviewer, model| reviewer.draw(model, &mut scene));
        solver.with(|solver, model| solver.draw(model, &mut scene));
        scene
    })
}

/// From the first feature that has something to say.
pub fn caption() -> Memo<Caption> {
    let hints = use_feature::<hints::Hints>();
    let chain = use_feature::<chain::ChainChecker>();
    let what_if = use_feature::<what_if::WhatIf>();
    let practice = use_feature::<practice::Practice>();
    let path = use_feature::<own_path::OwnPath>();
    let reviewer = use_feature::<review::Reviewer>();
    use_feature::<editor::Editor>().select(move |editor, model| {
        solve::conclusion(model)
            .or_else(|| reviewer.with(review::Reviewer::caption))
            .or_else(|| playback::caption(model))
            .or_else(|| hints.with(hints::Hints::caption))
            .or_else(|| chain.with(chain::ChainChecker::caption))
            .or_else(|| what_if.with(what_if::WhatIf::caption))
            .or_else(|| path.with(|path, _| path.caption()))
            .or_else(|| {
                let advice =
                    filters::caption(model).or(practice.with(practice::Practice::puzzle_caption));
                advice.filter(|_| Screen::of(model) == Screen::Playing)
            })
            .or_else(|| (Screen::of(model) != Screen::Following).then(|| editor.caption(model)))
            .unwrap_or_default()
    })
}

#[cfg(test)]
mod tests {
    use ninefold_step::{Role, Shape};

    use super::*;
    use crate::testing::{SINGLES, Tab};

    #[test]
    fn the_board_and_the_caption_follow_the_feature_in_hand() {
        let tab = Tab::with_puzzle(SINGLES);
        let (scene, caption) = tab.as_component(|| (scene(), caption()));
        let title_after = |keys| {
            tab.press(keys);
            caption.get_untracked().title
        };
        assert_eq!(caption.get_untracked().title.unwrap(), "How it works");
        assert_eq!(title_after("arrowright,arrowright,4"), None);
        assert!(matches!(scene.get_untracked().shapes[..], [Shape::Cells(..), Shape::Marks(..)]));
        assert_eq!(title_after("h").unwrap(), "Hint 1 of 3");
        assert!(matches!(scene.get_untracked().shapes[..], [Shape::Houses(_, Role::Extra)]));
        assert_eq!(title_after("s").unwrap(), "The solution");
        assert!(scene.get_untracked().digits.is_solved());
        assert_eq!(title_after("n"), None);
        assert!(!scene.get_untracked().effects.is_empty());
    }
}
