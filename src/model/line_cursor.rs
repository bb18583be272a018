//! The user's place among the lines of one step.

use ninefold_step::{Claim, Passage};

/// A line's index at each depth.
pub type LinePath = Vec<usize>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineCursor {
    /// None while the whole step is on show.
    current: Option<LinePath>,
    /// The lines whose details are unfolded.
    opened: Vec<LinePath>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineMove {
    Next,
    Previous,
    /// Back to the whole step.
    All,
    /// To a line or, from that line, back to the whole step.
    Choose(LinePath),
    /// Unfolds a line's details, or folds them again.
    Fold(LinePath),
}

impl LineCursor {
    pub fn current(&self) -> Option<&LinePath> {
        self.current.as_ref()
    }

    pub fn is_open(&self, path: &LinePath) -> bool {
        self.opened.contains(path)
    }

    /// The lines that are not folded away, in order.
    pub fn lines<'a>(&self, passages: &'a [Passage]) -> Vec<(LinePath, &'a Passage)> {
        let within = |path: LinePath, passages: &'a [Passage]| {
            passages
                .iter()
                .enumerate()
                .rev()
                .map(move |(index, line)| ([&path[..], &[index]].concat(), line))
        };
        let mut pending: Vec<_> = within(Vec::new(), passages).collect();
        let mut lines = Vec::new();
        while let Some((path, passage)) = pending.pop() {
            if self.is_open(&path) {
                pending.extend(within(path.clone(), &passage.details));
            }
            lines.push((path, passage));
        }
        lines
    }

    /// The current line, and the claims that stand before it.
    pub fn line<'a>(&self, mut passages: &'a [Passage]) -> Option<(&'a Passage, Vec<Claim>)> {
        let mut claims = Vec::new();
        let mut line = None;
        for &index in self.current.as_ref()? {
            for earlier in passages.get(..index)? {
                claims.retain(|_| earlier.is_sequel);
                claims.extend(&earlier.claims);
            }
            line = passages.get(index);
            passages = &line?.details;
        }
        claims.retain(|_| line.is_some_and(|line| line.is_sequel));
        Some((line?, claims))
    }

    pub fn make(&mut self, movement: LineMove, passages: &[Passage]) {
        let paths = || self.lines(passages).into_iter().map(|(path, _)| path);
        // The whole step opens with its first line, so that one counts as read.
        let here = self.current.clone().unwrap_or(vec![0]);
        self.current = match movement {
            LineMove::Next => paths().find(|path| *path > here).or(self.current.clone()),
            LineMove::Previous => paths().rfind(|path| *path < here),
            LineMove::All => None,
            LineMove::Choose(path) => Some(path).filter(|path| self.current.as_ref() != Some(path)),
            LineMove::Fold(path) => {
                match self.opened.iter().position(|open| *open == path) {
                    Some(index) => _ = self.opened.remove(index),
                    None => self.opened.push(path.clone()),
                }
                Some(path)
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use ninefold_step::say;

    use super::*;

    /// The idea; a supposition; a nested case, which rules out r3c3=3; and the conclusion.
    fn argument() -> Vec<Passage> {
        let line = || Passage::from(say!("A line."));
        let assumed = |text: &str| [Claim::Assumed(text.parse().unwrap())];
        let inner = vec![line().adding(assumed("r3c3=3")), line().adding([])];
        let nested = line().adding([Claim::RuledOut("r3c3=3".parse().unwrap())]).folding(inner);
        vec![line(), line().supposing(assumed("r1c1=1")), nested, line().adding([]), line()]
    }

    fn after(moves: &[LineMove]) -> LineCursor {
        let mut cursor = LineCursor::default();
        moves.iter().for_each(|movement| cursor.make(movement.clone(), &argument()));
        cursor
    }

    #[test]
    fn a_nested_case_is_passed_over_until_it_is_opened() {
        use LineMove::{Fold, Next, Previous};
        assert_eq!(after(&[Next, Next, Next]).current, Some(vec![3]));
        assert_eq!(after(&[Fold(vec![2]), Next, Next]).current, Some(vec![2, 1]));
        assert_eq!(after(&[Fold(vec![2]), Next, Fold(vec![2]), Next]).current, Some(vec![3]));
        assert_eq!(after(&[Next, Next, Next, Next, Next, Next]).current, Some(vec![4]));
        assert_eq!(after(&[Next, Previous, Previous]).current, None);
    }

    #[test]
    fn a_nested_supposition_ends_with_its_case() {
        let claims = |path: &[usize]| {
            let cursor = after(&[LineMove::Choose(path.to_vec())]);
            format!("{:?}", cursor.line(&argument()).unwrap().1)
        };
        assert_eq!(claims(&[2, 1]), "[Assumed(r1c1=1), Assumed(r3c3=3)]");
        assert_eq!(claims(&[3]), "[Assumed(r1c1=1), RuledOut(r3c3=3)]");
        assert_eq!(claims(&[4]), "[]");
    }
}
