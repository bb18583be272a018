use std::fmt;

use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit, House};
use ninefold_step::{Role, Shape, Words, and, say};
use serde::{Deserialize, Serialize};

use super::scene::{MarkLayout, Scene};

/// What the player has asked to have picked out on the board. It is a way of looking, and no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Filter {
    pub digit: Option<Digit>,
    pub two_mark_cells: bool,
    pub strong_links: bool,
}

impl Filter {
    pub fn is_off(&self) -> bool {
        *self == Self::default()
    }

    /// The same digit again switches it off.
    pub fn toggle_digit(&mut self, digit: Digit) {
        self.digit = Some(digit).filter(|_| self.digit != Some(digit));
    }

    /// `candidates` may be more than the scene shows.
    pub fn draw(self, candidates: CandidateSet, scene: &mut Scene) {
        self.draw_pairs(candidates, scene);
        if let Some(digit) = self.digit.or(scene.picked) {
            scene.pick_out(digit);
        }
        self.draw_places(candidates, scene);
    }

    /// Likewise, but it leaves the scene's shapes, and puts no discs on the digit's marks.
    pub fn draw_behind(self, candidates: CandidateSet, scene: &mut Scene) {
        self.draw_pairs(candidates, scene);
        self.draw_places(candidates, scene);
    }

    /// The filter in words, for those who cannot see it too. `marks` are the centre marks on show.
    pub fn words(self, candidates: CandidateSet, marks: CandidateSet) -> Vec<Words> {
        let listed = |what: Words, items: Vec<Words>| match items.is_empty() {
            true => say!("{what}: none.", what),
            false => say!("{what}: {items}.", what, items = and(items)),
        };
        let places = self.digit.map(|digit| {
            listed(
                say!("Places for *{digit}*", digit),
                candidates[digit].iter().map(Words::from).collect(),
            )
        });
        let pairs = self.two_mark_cells.then(|| {
            let cells = with_two(marks);
            listed(say!("Cells with two centre marks"), cells.iter().map(Words::from).collect())
        });
        let links = self.strong_links.then(|| match self.digit {
            None => say!("Each line is a strong link. Choose a digit to see just its own."),
            digit => {
                let houses = links(&candidates, digit).into_iter().map(|(house, _)| house.into());
                listed(say!("Its strong links"), houses.collect())
            }
        });
        [links, places, pairs].into_iter().flatten().collect()
    }

    /// Cells with two marks, and houses with two places.
    fn draw_pairs(self, candidates: CandidateSet, scene: &mut Scene) {
        if self.two_mark_cells {
            scene.two_mark_cells = with_two(scene.candidates - scene.supposition.ruled_out);
        }
        if self.strong_links {
            // A link needs both its ends on show, each in a place of its own.
            scene.layout = MarkLayout::Keypad;
            scene.links =
                links(&candidates, self.digit).into_iter().map(|(_, ends)| ends).collect();
            scene.candidates |= scene.links.iter().flatten().copied().collect();
        }
    }

    fn draw_places(self, candidates: CandidateSet, scene: &mut Scene) {
        if let Some(digit) = self.digit {
            scene.shapes.insert(0, Shape::cells(candidates[digit], Role::Fourth));
        }
    }
}

fn with_two(marks: CandidateSet) -> CellSet {
    marks.cells().filter(|cell| marks.digits_in(cell).len() == 2)
}

/// The links of a digit or of all: each house in which one has just two places.
fn links(candidates: &CandidateSet, digit: Option<Digit>) -> Vec<(House, [Candidate; 2])> {
    let mut links: Vec<(House, [Candidate; 2])> = Vec::new();
    for digit in Digit::all().filter(|&it| digit.is_none_or(|only| only == it)) {
        for house in House::all() {
            let ends = (candidates[digit] & house.cells()).pair();
            let ends = ends.map(|cells| cells.map(|cell| Candidate::new(cell, digit)));
            links.extend(
                ends.filter(|ends| links.iter().all(|it| it.1 != *ends)).map(|it| (house, it)),
            );
        }
    }
    links
}

/// Such as `5ts`: the digit, and a letter for each of the others.
impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = [self.two_mark_cells.then_some('t'), self.strong_links.then_some('s')];
        let all = [self.digit.map(Digit::to_char)].into_iter().chain(letters);
        f.write_str(&String::from_iter(all.flatten()))
    }
}

impl From<String> for Filter {
    fn from(text: String) -> Self {
        Self {
            digit: text.chars().find_map(Digit::from_char),
            two_mark_cells: text.contains('t'),
            strong_links: text.contains('s'),
        }
    }
}

impl From<Filter> for String {
    fn from(filter: Filter) -> Self {
        filter.to_string()
    }
}
