use super::state::WhatIf;
use crate::{
    model::{Colour, Scene},
    testing::{AT_XY_WING, Tab, said},
};

fn supposing(moves: &str) -> Tab {
    let tab = Tab::at_workbench(AT_XY_WING);
    tab.press("i").write(moves);
    tab
}

fn words(tab: &Tab) -> String {
    tab.read(WhatIf::caption).map(said).unwrap_or_default()
}

fn scene(tab: &Tab) -> Scene {
    tab.read(WhatIf::scene).unwrap()
}

#[test]
fn forced_moves_to_a_contradiction_earn_the_elimination_and_nothing_else() {
    let tab = supposing("r8c9=6 r8c4=1");
    let before = tab.game();
    assert!(words(&tab).starts_with("What if | Every move is forced"), "{}", words(&tab));
    assert_eq!(tab.press("enter").game(), before);
    let told = words(tab.write("r6c9=4"));
    assert!(told.starts_with("Contradiction") && told.ends_with("r8c9 cannot be 6."), "{told}");
    let after = tab.press("enter").game();
    assert_eq!((before.marks() - after.marks()).to_string(), "r8c9=6");
    assert_eq!((after.digits(), words(&tab)), (before.digits(), String::new()));
}

#[test]
fn a_contradiction_after_a_guess_earns_nothing() {
    // r8c9 is 7, and the second move is what goes wrong.
    let tab = supposing("r8c9=7 r6c9=6 r6c4=1");
    let before = tab.game();
    assert!(
        words(&tab).starts_with("That is a guess | The 1 in r6c4 is not forced"),
        "{}",
        words(&tab)
    );
    assert_ne!(scene(&tab).supposition.digits[2].colour, Colour::Secondary);
    assert_eq!(tab.press("enter").game(), before);
    assert!(words(tab.press("ctrl+z,ctrl+z")).starts_with("What if"));
}

#[test]
fn striking_out_is_checked_too() {
    let tab = supposing("r8c9=7");
    assert!(words(tab.at("r6c4").press("ctrl+4")).contains("The 4 in r6c4 is not ruled out"));
    assert!(scene(&tab).supposition.ruled_out.contains("r6c4=4".parse().unwrap()));
}

#[test]
fn a_move_that_cannot_be_made_is_refused_with_its_reason() {
    let tab = supposing("r8c9=6");
    assert!(tab.write("r8c4=6").problem().contains("no candidate 6 in r8c4"));
    assert!(tab.write("r8c9=7").problem().contains("has its digit"));
    assert_eq!(scene(&tab).supposition.digits.len(), 1);
}

#[test]
fn leaving_in_any_way_drops_the_scratch_layer_and_leaves_the_game() {
    let leave: [fn(&Tab) -> &Tab; 3] =
        [|it| it.press("escape"), |it| it.travel(-1), |it| it.press("l")];
    for leave in leave {
        let tab = supposing("r8c9=6 r8c4=1");
        assert_eq!(leave(&tab).read(WhatIf::scene), None);
        assert!(!tab.model(|model| model.games.history().has_moves()));
        assert!(scene(tab.press("i")).supposition.is_empty());
    }
}

#[test]
fn a_reload_keeps_the_scratch_layer_and_its_undo() {
    let tab = supposing("r8c9=6 r8c4=1 r6c9=4");
    let again = tab.reload();
    assert!(words(&again).starts_with("Contradiction"));
    assert_eq!(scene(&again), scene(&tab));
    assert!(words(again.press("ctrl+z")).starts_with("What if | Every move is forced"));
    assert_eq!(words(&again.press("escape").reload()), "");
}
