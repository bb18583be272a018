/// The worker makes some moves at a time, with a pause between.
#[derive(Clone, Copy, PartialEq)]
pub struct Speed {
    pub name: &'static str,
    pub moves: u64,
    pub pause_millis: u32,
}

pub const SPEEDS: [Speed; 5] = [
    Speed { name: "1 move/s", moves: 1, pause_millis: 1000 },
    Speed { name: "10/s", moves: 1, pause_millis: 100 },
    Speed { name: "200/s", moves: 10, pause_millis: 50 },
    Speed { name: "20,000/s", moves: 1000, pause_millis: 50 },
    FULL_SPEED,
];
pub const FULL_SPEED: Speed = Speed { name: "Full", moves: 2_000_000, pause_millis: 0 };
