use super::saved_game::Timestamp;

/// It is read every second while it runs. After a longer gap, the device has been asleep.
const LONGEST_GAP: u64 = 5000;

/// How long the game on the board has been played.
#[derive(Debug, Default)]
pub struct Stopwatch {
    now: Timestamp,
    millis: u64,
    is_running: bool,
}

impl Stopwatch {
    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn seconds(&self) -> u32 {
        (self.millis / 1000).try_into().unwrap_or(u32::MAX)
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// How long until it shows another second.
    pub fn millis_to_next_second(&self) -> u32 {
        1000 - (self.millis % 1000) as u32
    }

    pub(super) fn set_time(&mut self, now: Timestamp) {
        if self.is_running {
            self.millis += now.saturating_sub(self.now).min(LONGEST_GAP);
        }
        self.now = now;
    }

    pub(super) fn set_running(&mut self, is_running: bool) {
        self.is_running = is_running;
    }

    pub(super) fn set_seconds(&mut self, seconds: u32) {
        self.millis = u64::from(seconds) * 1000;
    }
}

/// Such as "7:05" or "1:07:05".
pub fn clock_reading(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
