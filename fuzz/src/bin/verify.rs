//! Any bytes are judged or refused, and only a puzzle with one solution is solved by logic alone.

#![no_main]

#[allow(dead_code, reason = "most of it is for other commands")]
#[path = "../../../crates/cli/src/bin/ninefold/json.rs"]
mod json;
#[path = "../../../crates/cli/src/bin/ninefold/commands/verify/records.rs"]
mod records;
#[path = "../../../crates/cli/src/bin/ninefold/commands/verify/replay.rs"]
mod replay;

use ninefold_engine::search;
use ninefold_grid::Position;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut records = records::Records::new(bytes);
    while let Ok(Some(record)) = records.next() {
        assert!(record.line > 0);
        let Ok(verified) = replay::verify(&record.text) else { continue };
        if verified.solved && verified.guesses == 0 {
            let start = Position::new(&verified.start.setup()).expect("the record is valid");
            assert_eq!(search::count(&start, 2).count, 1);
        }
    }
});
