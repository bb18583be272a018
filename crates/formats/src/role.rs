//! What a grid stands for, and the names that files give to each kind.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    /// A grid straight after another, with no heading.
    Unlabelled,
    /// A puzzle in a page's code, or in a link to play it. It may be a copy of the one that is shown beside it.
    Linked,
    Givens,
    Progress,
    Marks,
    Solution,
}

pub const ROW: &str = "row r y";
pub const COLUMN: &str = "column col c x";

/// A longer label is a sentence or a title, whatever words it has.
const LONGEST_LABEL: usize = 4;

/// The first match counts: `initial_state` is the givens, and `userSolution` is progress.
const NAMES: [(Role, &str); 4] = [
    (
        Role::Marks,
        "candidates cands marks notes pencil pencilmarks centremarks centermarks memo possible possibilities",
    ),
    (Role::Givens, "givens given clues clue initial original start starting fixed locked"),
    (Role::Progress, "state progress current user player entries entered played guess guesses"),
    (Role::Solution, "solution solutions solved answer answers output correct complete full"),
];

impl Role {
    pub fn named(label: &str) -> Option<Self> {
        let is_label = words(label).nth(LONGEST_LABEL).is_none();
        let named = NAMES.iter().find(|(_, names)| is_label && has_word(label, names));
        named.map(|&(role, _)| role)
    }
}

/// Whether a label has one of the words of `list`, which has spaces between them.
pub fn has_word(label: &str, list: &str) -> bool {
    words(label).any(|word| list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word)))
}

/// Splits `snake_case`, `kebab-case` and `camelCase` too.
fn words(mut label: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        label = label.trim_start_matches(|c: char| !c.is_alphabetic());
        let mut pairs = label.chars().zip(label.char_indices().skip(1));
        let boundary = pairs.find(|&(last, (_, next))| {
            !next.is_alphabetic() || (last.is_lowercase() && next.is_uppercase())
        });
        let word;
        (word, label) = label.split_at(boundary.map_or(label.len(), |(_, (at, _))| at));
        Some(word).filter(|word| !word.is_empty())
    })
}
