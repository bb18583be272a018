//! Any stored text or exported file is opened or refused, and what opens is saved whole.

#![no_main]

use ninefold_fuzz::{
    exercise,
    model::{Model, RecentGames, Saved},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut model = Model::default();
    if let Ok(saved) = Saved::decode(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Saved::decode(&saved.encode()).as_ref(), Ok(&saved));
        model.restore(saved);
    } else if RecentGames::is_export(bytes) {
        _ = model.recent.import(bytes);
    }
    exercise(model);
});
