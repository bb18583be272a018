//! The app's model, built from its own source: the app is a binary, and needs a browser.

#![allow(unused, reason = "the features are not here")]

#[path = "../../src/model/mod.rs"]
pub mod model;
#[path = "../../src/route.rs"]
pub mod route;

use model::{Model, Scene};

/// Works out what the page would show and save, through a few moves.
pub fn exercise(mut model: Model) {
    let moves: [fn(&mut Model); 5] = [
        Model::undo,
        Model::redo,
        |model| model.set_automatic_marks(!model.game().has_automatic_marks()),
        |model| {
            let cell = model.cursor;
            model.play(|game| game.erase(cell));
        },
        |model| model.recent.games().first().copied().into_iter().for_each(|game| model.load(game)),
    ];
    for make in moves {
        let game = model.game();
        let shown =
            (Scene::from(game), game.summary(), game.position(), model.address().to_string());
        std::hint::black_box((shown, model.to_saved().encode()));
        make(&mut model);
    }
}
