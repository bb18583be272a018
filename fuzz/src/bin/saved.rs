//! Any stored text or exported file is opened or refused, and what opens is saved whole.

#![no_main]

use ninefold_fuzz::{
    exercise,
    state::{Action, State, saved::Saved},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut state = State::default();
    if let Ok(saved) = Saved::decode(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Saved::decode(&saved.encode()).as_ref(), Ok(&saved));
        state = saved.into();
    } else {
        state.apply(Action::Open { name: String::new(), bytes: bytes.to_vec() });
        state.apply(Action::Cancel);
    }
    exercise(state);
});
