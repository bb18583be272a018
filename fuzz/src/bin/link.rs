//! Any link is opened or refused, and the link to what it opened leads to the same again.

#![no_main]

use ninefold_fuzz::{
    exercise, finish_reading,
    state::{Action, State},
};

fn follow(link: String) -> State {
    let mut state = State::default();
    state.apply(Action::FollowLink(link));
    finish_reading(&mut state);
    state
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let state = follow(String::from_utf8_lossy(bytes).trim().to_owned());
    let link = state.sheet().link();
    assert_eq!(follow(link.clone()).sheet().link(), link);
    exercise(state);
});
