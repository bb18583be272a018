//! Any stored text or exported file is opened or refused, and what opens is saved whole.

#![no_main]

use ninefold_fuzz::{
    exercise,
    model::{Bundle, GamesFile, Model},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut model = Model::new(0);
    if let Ok(bundle) = Bundle::decode(&String::from_utf8_lossy(bytes)) {
        let text = serde_json::to_string(&bundle).unwrap();
        assert_eq!(Bundle::decode(&text).as_ref(), Ok(&bundle));
        model.restore(bundle.board, bundle.games);
    } else if let Ok(file) = GamesFile::read(bytes) {
        model.games.add(file.games);
        model.progress.import(&file.progress);
    }
    exercise(model);
});
