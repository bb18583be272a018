//! The records that are kept with a move, as text. None has a space or a colon.

use ninefold_formats::layers;
use ninefold_protocol::{AppliedStep, Record};
use ninefold_step::Effects;

/// The letters of a step's placements and eliminations.
const EFFECTS: [char; 2] = ['e', 'x'];

/// Each after a colon.
pub(super) fn write_all(records: &[Record]) -> String {
    records.iter().flat_map(|record| [":".to_owned(), write(record)]).collect()
}

/// What stands before the first colon is passed over, and so is a record that is damaged.
pub(super) fn read_all(text: &str) -> impl Iterator<Item = Record> {
    text.split(':').skip(1).filter_map(read)
}

fn write(record: &Record) -> String {
    match record {
        Record::Applied(step) => write_step(step),
        Record::Seen(step) => format!("?{}", write_step(step)),
        Record::Undone(digits) => {
            format!("!{}", Vec::from_iter(digits.iter().map(ToString::to_string)).join(","))
        }
        Record::Time(seconds) => format!("@{seconds}"),
    }
}

fn read(text: &str) -> Option<Record> {
    Some(match text.split_at_checked(1)? {
        ("?", step) => Record::Seen(read_step(step)?),
        ("!", digits) => {
            Record::Undone(digits.split(',').map(str::parse).collect::<Result<_, _>>().ok()?)
        }
        ("@", seconds) => Record::Time(seconds.parse().ok()?),
        _ => Record::Applied(read_step(text)?),
    })
}

/// Such as `xy-wing/x355`. A star comes first if it is the user's own, and its argument last.
fn write_step(AppliedStep { technique, effects, argument, is_own }: &AppliedStep) -> String {
    let star = if *is_own { "*" } else { "" };
    let effects = layers::write(EFFECTS, [effects.placements, effects.eliminations]);
    let argument = argument.iter().flat_map(|text| ["/"].into_iter().chain(text.split(' ')));
    format!("{star}{technique}/{effects}{}", String::from_iter(argument))
}

fn read_step(text: &str) -> Option<AppliedStep> {
    let mut fields = text.trim_start_matches('*').split('/');
    let technique = fields.next()?.to_owned();
    let [placements, eliminations] = layers::read(EFFECTS, fields.next()?)?;
    Some(AppliedStep {
        technique,
        effects: Effects { placements, eliminations },
        argument: fields.next().map(str::to_owned),
        is_own: text.starts_with('*'),
    })
}
