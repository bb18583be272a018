//! One moment of a game in words. They claim what the record shows, and not what the player thought.

use ninefold_grid::Candidate;
use ninefold_protocol::{Moment, MomentKind};
use ninefold_step::{Step, Words, hardest, say};

use super::scores::SECONDS_STUCK;
use crate::model::clock_reading;

/// The heading and the detail of its row in a list.
pub fn row(moment: &Moment) -> (Words, Words) {
    let way = technique(&moment.steps);
    let remark = match moment.kind {
        MomentKind::Hint => {
            let placed = moment.steps.last().and_then(|it| it.effects.placements.iter().next());
            let heading = placed.map(|Candidate { cell, .. }| say!("Hint for {cell}", cell));
            return (heading.unwrap_or(say!("Hint")), way);
        }
        MomentKind::Pause(seconds) => {
            let step = hardest(&moment.steps).map(|(_, step)| step.technique().with_article());
            let at = step.filter(|_| moment.candidate.is_none());
            let at = at.map_or(say!("after a slip"), |step| say!("at {step}", step));
            let time = clock_reading(seconds);
            return match seconds {
                SECONDS_STUCK.. => (say!("Stuck for {time}", time), at),
                _ => (say!("Longest pause"), say!("{time}, {at}", time, at)),
            };
        }
        MomentKind::Found => return (entry(moment), way),
        MomentKind::Proved => "your own proof",
        MomentKind::Helped => "with a hint",
        MomentKind::Retried => "second try",
        MomentKind::Leap => "a leap",
        MomentKind::Misled => "after a slip",
        MomentKind::Slip | MomentKind::StruckOut => "a slip",
    };
    (entry(moment), say!("{remark} · {way}", remark, way))
}

/// Such as "6 in r4c5".
pub fn entry(moment: &Moment) -> Words {
    let struck = if moment.kind == MomentKind::StruckOut { " struck out" } else { "" };
    let words = |Candidate { cell, digit }| say!("{digit} in {cell}{struck}", digit, cell, struck);
    moment.candidate.map(words).unwrap_or_default()
}

/// The name of the hardest step.
pub fn technique(steps: &[Step]) -> Words {
    hardest(steps).map(|(_, step)| step.technique().name.into()).unwrap_or_default()
}

/// What stands above its steps, or above the easier ones.
pub fn introduction(moment: &Moment, shows_easier: bool) -> Words {
    let way = effort(&moment.steps);
    let Some(Candidate { cell, digit }) = moment.candidate else {
        return match moment.kind {
            MomentKind::Pause(seconds) => {
                say!(
                    "No digit for {time}. The next needed {way}.",
                    time = clock_reading(seconds),
                    way
                )
            }
            MomentKind::Proved => say!("You proved this yourself."),
            _ => say!("You took a hint here."),
        };
    };
    let what = say!("The {digit} in {cell}", digit, cell);
    let opening = match moment.kind {
        MomentKind::Pause(seconds) => {
            let time = clock_reading(seconds);
            return say!(
                "No digit for {time}, while your slip in {cell} stood. Without it:",
                time,
                cell
            );
        }
        MomentKind::Proved => return say!("{what} came from your own proof.", what),
        MomentKind::Helped => say!("{what} came with a hint.", what),
        MomentKind::Retried => say!("{what} was a second try.", what),
        MomentKind::Leap => say!("{what} was right, but a leap.", what),
        MomentKind::Misled => say!("{what} followed from an earlier slip.", what),
        MomentKind::StruckOut => say!("{what} was true, and was struck out.", what),
        MomentKind::Slip => match moment.before.digits().seen_from(Candidate { cell, digit }) {
            Some(twin) => say!("{what} repeated the {digit} in {twin}.", what, digit, twin),
            None => say!("{what} was wrong.", what),
        },
        MomentKind::Found | MomentKind::Hint => return say!("{what} needed {way}.", what, way),
    };
    let easier = moment.easier.last().and_then(|step| step.effects.placements.iter().next());
    let easier = easier.filter(|_| shows_easier).map(|Candidate { cell, digit }| {
        say!("The {digit} in {cell} was far easier:", digit, cell)
    });
    opening.then(say!("That cell needed {way}.", way)).then(easier.unwrap_or_default())
}

/// Such as "a Hidden Single", or "five steps, up to an XY-Wing".
fn effort(steps: &[Step]) -> Words {
    let name = hardest(steps).map(|(_, step)| step.technique().with_article()).unwrap_or_default();
    match steps.len() {
        1 => name.into(),
        count => say!("{count} steps, up to {name}", count, name),
    }
}
