//! What the page reads by itself, and what it says of the puzzles that were found.

use ninefold_formats::{Listing, starts_markup};
use ninefold_grid::FEWEST_CLUES;
use ninefold_step::{counted, sentence};

/// Longer text could hold the page up for a noticeable time.
const LONGEST_READ_AT_ONCE: usize = 1 << 18;

/// The puzzles of short, plain text. Anything else is for the reader's worker, which has the
/// decoders and the parsers of markup and workbooks.
pub fn at_once(bytes: &[u8]) -> Option<Listing> {
    let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= LONGEST_READ_AT_ONCE)?;
    let text = text.trim_start_matches('\u{FEFF}');
    let is_plain = !text.contains('\0') && !text.split(['\n', '\r']).any(starts_markup);
    is_plain.then(|| Listing::of(text.as_bytes(), ninefold_formats::stream))
}

/// Whether copied markup has a grid of cells, whose blanks and marks its plain text may have lost.
pub fn has_cells(html: &str) -> bool {
    let html = html.to_ascii_lowercase();
    html.matches("<td").count() >= FEWEST_CLUES
        || html.matches("<div").count() + html.matches("<input").count() >= 81
}

/// What was not read, if anything.
pub fn complaint(
    Listing { puzzles, errors, passed_over, is_cut_short }: &Listing,
) -> Option<String> {
    let listed = counted(puzzles.len(), "puzzle");
    let error = errors.first.as_ref().map(|error| sentence(error));
    if puzzles.is_empty() {
        let too_large =
            format!("Only {} MiB of a file can be opened here.", Listing::MOST_BYTES >> 20);
        return Some(format!("{} The board is unchanged.", error.unwrap_or(too_large)));
    }
    let sentences = [
        error.map(|error| {
            format!("Read {listed}, and could not read {} more. {error}", errors.count)
        }),
        passed_over.first.as_ref().map(|remark| sentence(remark)),
        (passed_over.count > 1).then(|| {
            format!("It also passed over {}.", counted(passed_over.count - 1, "other part"))
        }),
        is_cut_short.then(|| format!("Only the first {listed} are listed.")),
    ];
    sentences.into_iter().flatten().reduce(|all, next| format!("{all} {next}"))
}
