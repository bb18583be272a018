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
                let standing = match progress.of(step.technique()).standing() {
                    Standing::Learnt => say!("You have learnt it."),
                    standing => say!("{standing}.", standing = standing.to_string()),
                };
                vec![say!("*That is right.*").then(standing)]
            }
            Outcome::Wrong(why) => return Caption::new("Not this one.", why.sentences()),
            Outcome::Looking => {
                let help = self.nudge().map(|(nudge, step)| nudge.words(step));
                help.into_iter().chain(self.instructions()).collect()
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
                "Tap the cells of your pattern, and then answer with *Remove* or *Place*. If it is wrong, you are told where."
            ),
            Tool::Pattern => {
                say!("Your pattern: {pattern}. Answer with *Remove* or *Place*.", pattern)
            }
            Tool::Colour => match filter.digit {
                Some(digit) => {
                    say!("Choose a colour, and tap the cells whose *{digit}* takes it.", digit)
                }
                None => {
                    say!("Choose a colour, and tap cells. *Show* a digit to colour just its marks.")
                }
            },
            Tool::Show if filter.is_off() => say!("Choose a digit to see where it can go."),
            Tool::Show => return filter.words(candidates, candidates),
        }]
    }
}
