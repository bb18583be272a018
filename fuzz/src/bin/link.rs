//! Any link is opened or refused, and the link to what it opened leads to the same again.

#![no_main]

use ninefold_fuzz::{exercise, model::Model};

fn follow(fragment: &str) -> Option<Model> {
    let mut model = Model::new(0);
    model.navigate(fragment.parse().ok()?);
    Some(model)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(model) = follow(String::from_utf8_lossy(bytes).trim()) else { return };
    let address = model.address().to_string();
    assert_eq!(follow(&address).map(|again| again.address().to_string()), Some(address));
    exercise(model);
});
