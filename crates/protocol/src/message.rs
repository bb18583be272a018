//! How jobs and their outputs travel.

use ninefold_comparison::Measurement;
use ninefold_formats::Listing;
use ninefold_grid::Grid;
use ninefold_step::{Feedback, Level};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    check::{Check, Checked, Replay, Replayed},
    compare::Compare,
    handout::{Deal, Dealt, FindPath},
    practice::{Disguise, Example, FindExample, Judge},
    read::ReadFile,
    review::{Review, ReviewGame},
    scan::{Scan, ScanResult},
    solve::{Answer, Ask, CheckedSteps, CountSolutions, FindLevels, Pick, Solve, SolveUpdate},
    watch::{Frame, Watch},
};

pub trait Job: Into<Request> {
    type Output: Serialize + DeserializeOwned;
}

macro_rules! jobs {
    ($($job:ident => $output:ty,)*) => {
        /// Any job, as the page sends it.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Request {
            $($job($job),)*
        }

        $(
            impl Job for $job {
                type Output = $output;
            }

            impl From<$job> for Request {
                fn from(job: $job) -> Self {
                    Self::$job(job)
                }
            }
        )*
    };
}

jobs! {
    Solve => SolveUpdate,
    Ask => Answer,
    Check => Checked,
    Replay => Replayed,
    ReviewGame => Review,
    FindExample => Example,
    Judge => Feedback,
    Disguise => Grid,
    FindLevels => Vec<Option<Level>>,
    CountSolutions => u32,
    Pick => Grid,
    FindPath => CheckedSteps,
    Deal => Vec<Dealt>,
    Watch => Vec<Frame>,
    Compare => Vec<Measurement>,
    Scan => ScanResult,
    ReadFile => Listing,
}

/// What a worker sends: any number of `Partial`, and then one of the others. A worker has one job
/// at a time, so a response need not say which job it is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response<Output> {
    Partial(Output),
    Done(Output),
    /// Why the job cannot be done, in words for the user.
    Refused(String),
}

/// The page and its workers always come from one build, so messages need no names or versions.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

pub fn decode<Message: DeserializeOwned>(bytes: &[u8]) -> Option<Message> {
    postcard::from_bytes(bytes).ok()
}

/// Whether an encoded response ends its job. The variant comes first, so the output is not read.
pub fn is_last(response: &[u8]) -> bool {
    !matches!(decode(response), Some(Response::Partial(())))
}

/// Does a job and sends its encoded responses. `work` gets a function for partial outputs.
pub fn respond<J: Job>(
    job: &J,
    send: &mut dyn FnMut(Vec<u8>),
    work: impl FnOnce(&J, &mut dyn FnMut(J::Output)) -> Result<J::Output, String>,
) {
    let outcome = work(job, &mut |output| send(encode(&Response::Partial(output))));
    send(encode(&outcome.map_or_else(Response::Refused, Response::Done)));
}

#[cfg(test)]
mod tests {
    use ninefold_step::Level;

    use super::*;

    #[test]
    fn only_the_last_response_ends_a_job() {
        for outcome in [Ok(Grid::default()), Err("no".to_owned())] {
            let mut sent = Vec::new();
            let job = Pick { level: Level::Easy, seed: 1 };
            respond(&job, &mut |bytes| sent.push(bytes), |_, report| {
                report(Grid::default());
                outcome.clone()
            });
            assert_eq!(sent.iter().map(|bytes| is_last(bytes)).collect::<Vec<_>>(), [false, true]);
            assert_eq!(
                decode(&sent[1]),
                Some(outcome.map_or_else(Response::Refused, Response::Done))
            );
        }
    }
}
