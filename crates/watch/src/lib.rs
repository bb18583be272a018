//! Takes a textbook search to any of its moves, forward or back, and describes it there.
//!
//! No move is kept. A search always makes the same moves, so going back is going forward from an
//! earlier checkpoint. The checkpoints thin out with their distance, which keeps their number to
//! the logarithm of the moves made, and the cost of going back in step with the distance gone.

mod follower;
mod telling;
mod tree;

use follower::Follower;
use ninefold_grid::Position;
use ninefold_protocol::{Frame, WatchedSearch};

/// The moves between the closest checkpoints: under a millisecond's work. It is a power of two.
const SPACING: u64 = 16_384;
/// One call makes no more moves than this, so that a long search is seen to run, and can be paused.
const MOST_MOVES: u64 = 2_000_000;

/// The search after `goal` moves, or on its way there. It ends after `budget` nodes.
pub fn seek(start: &Position, search: &WatchedSearch, goal: u64, budget: u64) -> Frame {
    let mut checkpoints = search.checkpoints.clone();
    // A move is told with the help of the one before it, so both are made again.
    checkpoints.retain(|checkpoint| checkpoint.moves + 2 <= goal);
    let resumed = checkpoints.last().and_then(|last| Follower::resume(start, last, budget));
    let mut follower = resumed.unwrap_or_else(|| Follower::new(start, search.method, budget));

    let goal = goal.min(follower.moves() + MOST_MOVES);
    while follower.moves() + SPACING + 2 <= goal {
        follower.run_to(follower.moves() + SPACING);
        if follower.is_over() {
            break;
        }
        checkpoints.retain(|checkpoint| is_worth_keeping(checkpoint.moves, follower.moves()));
        checkpoints.push(follower.checkpoint());
    }
    Frame { checkpoints, snapshot: follower.snapshot_at(goal) }
}

/// A checkpoint at a multiple of some power of two is kept for twice that many moves.
fn is_worth_keeping(moves: u64, now: u64) -> bool {
    now - moves < 2 << moves.trailing_zeros()
}
