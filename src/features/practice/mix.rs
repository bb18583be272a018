//! What a mixed drill draws from.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ninefold_step::{
    Level,
    catalogue::{self, Family, Technique},
};

use crate::model::{Progress, Standing, Timestamp};

const FEWEST: usize = 4;

/// Never the last one again. One that was missed is three times as likely as another.
pub fn draw(last: Option<&Technique>, progress: &Progress, now: Timestamp) -> &'static Technique {
    let chances = |technique: &'static Technique| {
        let track = progress.of(technique);
        vec![technique; if track.was_missed_last() || track.is_due(now) { 3 } else { 1 }]
    };
    let others = pool(progress).into_iter().filter(|&technique| Some(technique) != last);
    let lots = Vec::from_iter(others.flat_map(chances));
    let chance = BuildHasherDefault::<DefaultHasher>::default().hash_one(now);
    lots[(chance % lots.len() as u64) as usize]
}

/// All that the user has met, and at least a few. Singles are too plain, and at the Master level
/// nearly any false candidate would be a right answer.
fn pool(progress: &Progress) -> Vec<&'static Technique> {
    let all = catalogue::in_teaching_order().into_iter();
    let fitting = all.filter(|it| it.family != Family::Singles && it.level < Level::Master);
    let (mut met, new): (Vec<_>, Vec<_>) =
        fitting.partition(|technique| progress.of(technique).standing() != Standing::New);
    met.extend(new.into_iter().take(FEWEST.saturating_sub(met.len())));
    met
}
