//! The terms that explanations and lessons use, and the signs of the experts' shorthand.

use std::ops::Range;

/// The forms of each term, in small letters, and its meaning. A plural in s needs no form.
#[rustfmt::skip]
const TERMS: &[(&[&str], &str)] = &[
    (&["see", "sight"], "Two cells see each other if they share a row, a column or a box. They cannot then hold the same digit."),
    (&["candidate", "pencil mark"], "A digit that an empty cell could still take, drawn small."),
    (&["house"], "Any row, column or box. Each must hold every digit once."),
    (&["clue"], "A digit that the puzzle starts with, drawn in bold."),
    (&["band"], "Three boxes side by side. The same patterns work in a stack: three boxes one above another."),
    (&["stack"], "Three boxes one above another."),
    (&["leap"], "A digit that was right, but needed far harder reasoning than another did. It may have been a lucky guess."),
    (&["key step"], "A step above the level Medium, such as an X-Wing or a chain. The shortest path has as few as can be found."),
    (&["forced move"], "A digit that has to follow from what is supposed, because it is a cell's last candidate or a house's last place."),
    (&["strong link"], "Two candidates of which at least one is true, such as the only two in a cell, or a digit's only two places in a house. It is drawn as a solid arrow."),
    (&["weak link"], "Two candidates that cannot both be true. It is drawn as a dashed arrow."),
    (&["chain"], "A run of moves in which each follows from the one before. A solid arrow means “if that is false, this is true”, and a dashed one “if that is true, this is false”."),
    (&["ring"], "A chain whose last move leads back to its first."),
    (&["net"], "Like a chain, but one move may rest on several earlier ones."),
    (&["group"], "Two or three places for a digit that share a box and a row or column, taken as one."),
    (&["fish"], "The family of the X-Wing: some houses each need a digit, and all their places for it lie in as many other houses."),
    (&["turbot fish"], "Two houses with two places each for a digit, where a place of one sees a place of the other. It is a short chain, despite its name."),
    (&["fin"], "A spare place for the digit that spoils a pattern, so that it has to be checked as a case of its own."),
    (&["sashimi"], "A finned fish that lacks the corner beside its fins, so that one house has only one other place."),
    (&["pivot"], "The cell of a wing that sees the others, and whose digit decides theirs."),
    (&["almost locked set", "als"], "Some cells of one house with one more digit between them than there are cells. If they lose one digit, they need all the rest. A cell with two candidates is the smallest."),
    (&["naked pair"], "Two cells of a house with the same two candidates and no others. Between them they take both."),
    (&["unique rectangle"], "Four cells, none a clue, in two rows, two columns and two boxes. If they held only two digits, the two could be swapped, and the puzzle would have two solutions."),
    (&["guardian"], "A candidate that would save a pattern of cells from a filling that cannot be in the solution. At least one of a pattern's guardians is true."),
    (&["tridagon"], "Twelve cells, three in each of four boxes, that can never be filled with the same three digits."),
    (&["base"], "In an Exocet, the two cells that it starts from, which share a box and a row or column."),
    (&["target"], "In an Exocet, one of two cells that will turn out to hold the same digits as the base."),
    (&["x-wing"], "Two rows that can have a digit only in the same two columns, and so supply both columns with it. Rows and columns can change roles."),
    (&["m-wing"], "A chain of three strong links: a cell with two candidates, then two houses with two places each, ending on the digit that it began with."),
    (&["s-wing"], "A chain of three strong links: a cell with two candidates, between two houses with two places each."),
    (&["l-wing"], "A chain of three strong links, each a house with two places, in two or three digits."),
    (&["h-wing"], "A chain of three strong links that starts in a cell with two candidates, ends in a house with two places, and is no M-Wing."),
];

/// What to look for in a line of shorthand, and what it means.
const SIGNS: &[(&str, &str)] = &[
    ("=>", "After => comes what changes."),
    ("<>", "<> means “cannot be”."),
    (" = ", "In a chain, = means that at least one side is true."),
    (" - ", "In a chain, - means that the two sides are not both true."),
    (
        "(",
        "Brackets hold the digits of the cells that follow them; (1=2) means that those cells have a 1 or a 2.",
    ),
    ("\\", "The digits or cells before \\ all lie within the houses after it."),
    (" fr", "f marks the fins."),
    (" / ", "/ parts one colour from the next."),
    ("||", "|| parts the cases, of which one is true."),
    ("->", "-> means “leads to”."),
    ("[", "Square brackets hold a try inside another."),
    ("- loop", "“loop” means that the chain's end leads back to its start."),
];

/// The first term in the text whose meaning is not among those `known`: where, and its meaning.
pub fn first_term(text: &str, known: &[&str]) -> Option<(Range<usize>, &'static str)> {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '-';
    let text = text.to_ascii_lowercase();
    let place_of = |form: &&str| {
        text.match_indices(form).find_map(|(start, _)| {
            let end = start + form.len();
            let end = end + usize::from(text[end..].starts_with('s'));
            let is_whole =
                !text[..start].ends_with(is_in_word) && !text[end..].starts_with(is_in_word);
            is_whole.then_some(start..end)
        })
    };
    let new = TERMS.iter().filter(|(_, meaning)| !known.contains(meaning));
    let found = new.flat_map(|&(forms, meaning)| {
        forms.iter().filter_map(place_of).map(move |at| (at, meaning))
    });
    found.min_by_key(|(at, _)| at.start)
}

/// The meaning of each sign that the shorthand uses.
pub fn key_to(shorthand: &str) -> String {
    let signs =
        SIGNS.iter().filter(|(sign, _)| shorthand.contains(sign)).map(|&(_, meaning)| meaning);
    let opening = "The step in the shorthand of the forums. r, c and b are row, column and box, and cells that share a row or a column share a name.";
    signs.fold(opening.to_owned(), |key, meaning| key + " " + meaning)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_is_found_as_a_whole_word_and_only_while_it_is_new() {
        let text = "Find the string of an XY-Chain: Fins, a house and a fin.";
        let (at, fin) = first_term(text, &[]).unwrap();
        assert_eq!(&text[at], "Fins");
        let (at, house) = first_term(text, &[fin]).unwrap();
        assert_eq!(&text[at], "house");
        assert_eq!(first_term(text, &[fin, house]), None);
    }

    #[test]
    fn the_key_has_only_the_signs_that_are_used() {
        let key = key_to("X-Wing: 5 r15\\c27 => r3c2<>5");
        assert!(key.contains("before \\") && key.contains("cannot be") && !key.contains("||"));
    }
}
