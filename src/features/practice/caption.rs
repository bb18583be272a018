//! The words beside a position of practice.

use ninefold_step::{Words, catalogue::Technique, say};

use super::{
    exercise::{Exercise, Outcome},
    tools::{Tool, Tools},
};
use crate::model::{Caption, Progress, Standing};

impl Exercise {
    pub fn caption(&self, progress: &Progress) -> Caption {
        let title = match (self.is_mixed, self.named()) {
            (true, None) => "Mixed drill".to_owned(),
            (true, Some(technique)) => format!("Mixed drill: {}", technique.name),
            (false, _) => format!("Practice: {}", self.technique().name),
        };
        let paragraphs = match &self.outcome {
            Outcome::Shown => Vec::new(),
            Outcome::Found(step) => {
                let standing = match (self.miss, progress.of(step.technique()).standing()) {
                    (Some(_), _) => say!("Only a first try with no help counts, so try another."),
                    (None, Standing::Learning(right)) => {
                        say!(
                            "That makes {right} of the {needed} that you need.",
                            right,
                            needed = Standing::NEEDED
                        )
                    }
                    (None, _) => say!("You have learnt it."),
                };
                vec![say!("*That is right.*").then(standing)]
            }
            Outcome::Wrong(why) => return Caption::new("Not this one.", why.sentences()),
            Outcome::Looking => {
                let answers = matches!(self.tools.in_hand, Tool::Remove | Tool::Place);
                match self.nudge() {
                    Some((nudge, step)) if answers => vec![nudge.words(step)],
                    _ => self.instructions(),
                }
            }
        };
        Caption::new(&title, paragraphs)
    }

    fn instructions(&self) -> Vec<Words> {
        let Tools { in_hand, pattern, filter, .. } = self.tools;
        let one = self.named().map_or("a step".to_owned(), Technique::with_article);
        let candidates = self.setup.candidates();
        vec![match in_hand {
            Tool::Remove => {
                say!("Find {one}. Select a cell, and press a candidate that it removes.", one)
            }
            Tool::Place => {
                say!("Find {one}. Select a cell, and press the digit that it places.", one)
            }
            Tool::Pattern if pattern.is_empty() => say!(
                "Tap the cells of your pattern, and answer with *Remove*. You are told of any flaw."
            ),
            Tool::Pattern => {
                say!("Your pattern: {pattern}. Answer with *Remove* or *Place*.", pattern)
            }
            Tool::Colour => match filter.digit {
                Some(digit) => {
                    say!("Choose a colour, and tap the cells whose *{digit}* takes it.", digit)
                }
                None => {
                    say!(
                        "Choose a colour, and tap cells. *Filter* by a digit to colour just its marks."
                    )
                }
            },
            Tool::Filter if filter.is_off() => say!("Choose a digit to pick out its places."),
            Tool::Filter => return filter.words(candidates, candidates),
        }]
    }
}
