//! The difference between two games, and the text that changes and games are saved as.

use std::{fmt, str::FromStr};

use ninefold_formats::layers;
use ninefold_grid::{CandidateSet, Cell, Grid, Setup};

use super::{game::Game, game::MarkRule, painting::Colours};

/// What one of two games has and the other has not. It leads from either to the other.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Change {
    /// As [`layers::ALL`] lists them.
    layers: [CandidateSet; layers::ALL.len()],
    /// Likewise [`layers::FLAGS`].
    flags: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged;

impl Change {
    pub fn between(one: &Game, other: &Game) -> Self {
        Self::from_empty(one).then(&Self::from_empty(other))
    }

    pub fn applied_to(&self, game: &Game) -> Game {
        let Self { layers: [givens, entered, removed, notes, corner, colours @ ..], flags } =
            Self::from_empty(game).then(self);
        let mut setup = Setup::default();
        // A setup takes no elimination that a digit covers, so these go in before the digits.
        setup.remove(removed);
        givens.iter().for_each(|given| setup.set_given(given.cell, Some(given.digit)));
        entered.iter().for_each(|entry| setup.place(entry.cell, entry.digit));
        let rule = match flags {
            [true, _] => MarkRule::Automatic,
            [_, true] => MarkRule::Candidates,
            _ => MarkRule::Notes,
        };
        Game { setup, notes, corner, colours: Colours::from(colours), rule }
    }

    /// Every field is named, here and in `applied_to`, so that a new one cannot escape Undo.
    fn from_empty(&Game { mut setup, notes, corner, colours, rule }: &Game) -> Self {
        let givens = setup.givens().entry_set();
        let entered = setup.digits().only(setup.placed()).entry_set();
        // Taking the digits away uncovers the eliminations under them.
        Cell::all().for_each(|cell| setup.set_given(cell, None));
        let written = [givens, entered, setup.removed(), notes, corner];
        let mut layers = written.into_iter().chain(colours.layers());
        Self {
            layers: std::array::from_fn(|_| layers.next().unwrap_or_default()),
            flags: [MarkRule::Automatic, MarkRule::Candidates].map(|flagged| rule == flagged),
        }
    }

    /// The two as one.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        Self {
            layers: std::array::from_fn(|at| self.layers[at].differences(&next.layers[at])),
            flags: std::array::from_fn(|at| self.flags[at] != next.flags[at]),
        }
    }
}

/// Such as `e413` for a 4 entered in r1c3, with `a` in front if automatic marks are switched.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flags = layers::FLAGS.into_iter().zip(self.flags).filter(|&(_, is_set)| is_set);
        let flags = String::from_iter(flags.map(|(letter, _)| letter));
        write!(f, "{flags}{}", layers::write(layers::ALL, self.layers))
    }
}

impl FromStr for Change {
    type Err = Damaged;

    fn from_str(text: &str) -> Result<Self, Damaged> {
        let (flags, layers) = layers::read_flags(text);
        Ok(Self { layers: layers::read(layers::ALL, layers).ok_or(Damaged)?, flags })
    }
}

/// The 81 cells of the puzzle, and then the change that leads from it to the game.
impl From<Game> for String {
    fn from(game: Game) -> Self {
        let givens = game.givens();
        format!("{givens}{}", Change::between(&Setup::from(givens).into(), &game))
    }
}

impl TryFrom<String> for Game {
    type Error = Damaged;

    fn try_from(text: String) -> Result<Self, Damaged> {
        let (givens, work) = text.split_at_checked(81).ok_or(Damaged)?;
        let givens: Grid = givens.parse().map_err(|_| Damaged)?;
        Ok(work.parse::<Change>()?.applied_to(&Setup::from(givens).into()))
    }
}

impl fmt::Display for Damaged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a saved game")
    }
}

#[cfg(test)]
mod tests {
    use ninefold_step::EXAMPLE;

    use super::*;

    #[test]
    fn a_game_is_saved_with_the_marks_that_its_digits_cover() {
        let mut game = Game::example();
        game.toggle_mark("r2c1=1".parse().unwrap());
        game.set_automatic_marks(true);
        game.toggle_mark("r1c4=1".parse().unwrap());
        game.enter("r1c3=1".parse().unwrap());
        let text = String::from(game);
        assert_eq!(text, format!("{EXAMPLE}ae113x114n121"));
        assert_eq!(Game::try_from(text), Ok(game));
    }

    #[test]
    fn damaged_text_is_refused() {
        for text in ["e41", "e410", "n113e413", "z", "aa", "é"] {
            assert_eq!(text.parse::<Change>(), Err(Damaged), "{text}");
        }
        assert_eq!(Game::try_from(format!("{}é", &EXAMPLE[1..])), Err(Damaged));
    }
}
