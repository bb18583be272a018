use super::{Action, Share};
use crate::{
    model::{Caption, Scene},
    testing::Tab,
};

/// The picture's paragraphs, beside a page whose caption is just a title.
fn words(tab: &Tab) -> Vec<String> {
    let caption = Caption::new("A caption", []);
    let picture =
        tab.read(|it: &Share, model| it.picture().picture(&Scene::default(), &caption, model));
    picture.paragraphs.iter().map(|runs| runs.iter().map(|run| &*run.text).collect()).collect()
}

#[test]
fn a_picture_has_the_words_about_what_is_drawn() {
    let tab = Tab::open();
    assert_eq!(words(&tab), [""; 0]);
    assert_eq!(words(tab.press("h")), ["A caption"]);
    let steps = tab.press("s").playback().unwrap().sequence().clone();
    let index = steps.steps.iter().position(|step| step.name == "XY-Wing").unwrap();
    let whole = words(tab.go_to_step(index));
    assert_eq!(whole[1..].join("\n"), steps.steps[index].explanation.to_string());
    assert_eq!(words(tab.press("j")), ["XY-Wing", "r6c4 is either 1 or 4."]);
    assert_eq!(words(tab.send::<Share>(Action::SetHasWords(false))), [""; 0]);
}
