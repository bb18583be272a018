//! The app's model, built from its own source: the app is a binary, and needs a browser.

#![allow(unused, reason = "the features are not here")]

#[path = "../../src/model/mod.rs"]
pub mod model;
#[path = "../../src/route/mod.rs"]
pub mod route;

use model::{GamesFile, Model, Scene};

/// Works out what the page would show and save, through a few moves.
pub fn exercise(mut model: Model) {
    let moves: [fn(&mut Model); 5] = [
        Model::undo,
        Model::redo,
        |model| model.play(|game| game.set_automatic_marks(!game.has_automatic_marks())),
        |model| {
            let cell = model.cursor;
            model.play(|game| game.erase_digits(cell.into()));
        },
        |model| {
            let first = model.games.list().iter().next().map(|(id, _)| id);
            first.into_iter().for_each(|id| model.resume(id));
        },
    ];
    for make in moves {
        let game = model.game();
        let shown = (Scene::from(game), game.summary(), model.address().to_string());
        std::hint::black_box((shown, model.games.history().applied_steps()));
        std::hint::black_box(GamesFile::write(model.games.list(), &model.progress));
        std::hint::black_box((model.games.history().turns(), model.progress.advice(u64::MAX)));
        make(&mut model);
    }
}
