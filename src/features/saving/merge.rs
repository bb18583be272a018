use crate::model::{Model, Saved};

/// Takes in what another tab has changed between `before` and `after`. That tab's game is listed
/// among the recent ones, and this tab's stays on the board.
pub fn merge(model: &mut Model, before: Option<&Saved>, after: &Saved) {
    for gone in before.into_iter().flat_map(Saved::games).filter(|game| !after.holds(game)) {
        model.recent.forget(gone);
    }
    for game in after.games() {
        if game != model.game() && before.is_none_or(|before| !before.holds(game)) {
            model.recent.keep(*game);
        }
    }
    if before.is_none_or(|before| before.settings() != after.settings()) {
        model.change_settings(|settings| settings.clone_from(after.settings()));
    }
}
