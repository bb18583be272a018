//! The solver's side of `ninefold-protocol`. It knows no browser, so the page's tests run it too.

mod check;
mod convert;
mod lab;
mod practice;
mod puzzles;
mod solve;

pub use ninefold_engine::generate::Bank;
use ninefold_protocol::{Request, respond};
use ninefold_review::{replay, review};

/// Does a job, and sends its encoded responses. `clock` gives milliseconds. It decides when
/// progress is reported, and never which steps are found.
pub fn serve(
    request: &Request,
    bank: Bank,
    clock: &dyn Fn() -> f64,
    send: &mut dyn FnMut(Vec<u8>),
) {
    match request {
        Request::Solve(job) => respond(job, send, |job, report| solve::solve(job, clock, report)),
        Request::Ask(job) => respond(job, send, |job, _| solve::ask(job)),
        Request::Check(job) => respond(job, send, |job, _| check::check(job)),
        Request::Replay(job) => respond(job, send, |job, _| Ok(replay(job))),
        Request::ReviewGame(job) => respond(job, send, |job, _| {
            review(job).ok_or("a review needs clues that have exactly one solution".to_owned())
        }),
        Request::FindExample(job) => respond(job, send, |job, _| practice::find_example(job)),
        Request::Judge(job) => respond(job, send, |job, _| practice::judge(job)),
        Request::Disguise(job) => respond(job, send, |job, _| practice::disguise(job)),
        Request::FindLevels(job) => respond(job, send, |job, _| Ok(solve::find_levels(job))),
        Request::CountSolutions(job) => respond(job, send, |job, _| Ok(solve::count(job))),
        Request::Pick(job) => respond(job, send, |job, _| puzzles::pick(job, bank)),
        Request::FindPath(job) => respond(job, send, |job, _| solve::find_path(job)),
        Request::Deal(job) => respond(job, send, |job, _| puzzles::deal(job, bank)),
        Request::Watch(job) => respond(job, send, |job, _| lab::watch(job)),
        Request::Compare(job) => {
            respond(job, send, |job, report| Ok(lab::compare(job, bank, clock, report)));
        }
        Request::Scan(_) | Request::ReadFile(_) => unreachable!("they have workers of their own"),
    }
}
