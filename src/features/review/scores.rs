//! What a game shows of each technique.

use ninefold_protocol::{Moment, MomentKind, Review};
use ninefold_step::{
    Step, StepKind,
    catalogue::{self, Family, Technique},
    hardest,
};

use crate::model::{Miss, Progress, Score, Standing};

/// With so many leaps, a hard digit is as likely to be luck as a find.
const LEAPS_OF_A_GUESSER: usize = 2;
/// A shorter pause is no sign of being stuck.
pub const SECONDS_STUCK: u32 = 60;
/// One miss among so many finds is carelessness, and no gap in what the player knows. For this
/// the singles count as one technique.
const FINDS_TO_A_LAPSE: usize = 10;

/// Easiest first, and only those that played a part.
pub fn scores(review: &Review, progress: &Progress) -> Vec<(&'static Technique, Score)> {
    let found = Vec::from_iter(finds(review).flat_map(|(_, moment)| techniques(&moment.steps)));
    let is_known =
        |it: &&Technique| found.contains(it) || progress.of(it).standing() == Standing::Learnt;
    let mut missed = Vec::from_iter(review.moments.iter().filter_map(miss));
    // Where singles have run out, the first thing to learn is the easiest that is new.
    let ahead = patterns(&review.ahead);
    let stop = ahead.iter().find(|it| !is_known(it)).or(ahead.last());
    missed.extend(stop.map(|&technique| (technique, Miss::Stop)));

    let guesses = is_guesser(review);
    let singles = found.iter().filter(|it| it.family == Family::Singles).count();
    let score = |technique: &'static Technique| {
        let right = found.iter().filter(|&&it| it == technique).count();
        let misses = Vec::from_iter(missed.iter().filter(|it| it.0 == technique).map(|it| it.1));
        let times = |miss: Miss| misses.iter().filter(|&&it| it == miss).count();
        let commonest = misses.iter().copied().max_by_key(|&miss| times(miss));
        let finds = if technique.family == Family::Singles { singles } else { right };
        let is_lapse = finds >= FINDS_TO_A_LAPSE * misses.len() && !guesses;
        let missed = commonest.filter(|_| !is_lapse).map(|miss| (miss, small(times(miss))));
        (technique, Score { right: small(right), missed })
    };
    catalogue::ALL.iter().map(score).filter(|(_, score)| *score != Score::default()).collect()
}

/// The moments that the player gets credit for, each with its index.
pub fn finds(review: &Review) -> impl Iterator<Item = (usize, &Moment)> {
    let guesses = is_guesser(review);
    review.moments.iter().enumerate().filter(move |(_, moment)| match moment.kind {
        MomentKind::Found => !guesses || patterns(&moment.steps).is_empty(),
        kind => kind == MomentKind::Proved,
    })
}

fn is_guesser(review: &Review) -> bool {
    let leaps = review.moments.iter().filter_map(miss).filter(|&(_, miss)| miss == Miss::Leap);
    leaps.count() >= LEAPS_OF_A_GUESSER
}

fn miss(moment: &Moment) -> Option<(&'static Technique, Miss)> {
    let (steps, miss) = match moment.kind {
        MomentKind::Hint => (&moment.steps, Miss::Hint),
        MomentKind::Leap | MomentKind::Slip if !moment.easier.is_empty() => {
            (&moment.easier, Miss::Leap)
        }
        MomentKind::Slip => (&moment.steps, Miss::Slip),
        MomentKind::Pause(SECONDS_STUCK..) if moment.candidate.is_none() => {
            (&moment.steps, Miss::Pause)
        }
        _ => return None,
    };
    Some((hardest(steps)?.1.technique(), miss))
}

/// Those beyond singles or, if there are none, that of the hardest single.
fn techniques(steps: &[Step]) -> Vec<&'static Technique> {
    let single = || Vec::from_iter(hardest(steps).map(|(_, step)| step.technique()));
    Some(patterns(steps)).filter(|patterns| !patterns.is_empty()).unwrap_or_else(single)
}

/// Each once, easiest first.
fn patterns(steps: &[Step]) -> Vec<&'static Technique> {
    let is_used = |technique: &&Technique| {
        steps.iter().any(|step| step.kind == StepKind::Pattern && step.technique == technique.id)
    };
    catalogue::ALL.iter().filter(is_used).collect()
}

fn small(count: usize) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
