use crate::model::{Activity, Model};

/// The task in hand. A small screen shows the controls of that one alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Choosing,
    Playing,
    /// Help in words, while the board stays the player's.
    Asking,
    Checking,
    Supposing,
    /// The steps of a hint or an answer.
    Answering,
    /// The summary of a review, or one of its lists.
    Reviewing,
    /// The steps of one of its moments.
    Revisiting,
    /// The steps of a solution.
    Following,
}

impl Screen {
    pub fn of(model: &Model) -> Self {
        match model.activity() {
            activity if activity.place_in_solution().is_some() => Self::Following,
            Activity::Reviewing(_) => Self::Reviewing,
            activity if activity.is_reviewing() => Self::Revisiting,
            Activity::Following(_) => Self::Answering,
            Activity::Asking | Activity::AwaitingOwnPath => Self::Asking,
            Activity::Checking(_) => Self::Checking,
            Activity::Supposing(_) => Self::Supposing,
            _ if model.is_choosing() => Self::Choosing,
            _ => Self::Playing,
        }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Choosing => "workspace choosing",
            Self::Playing => "workspace playing",
            Self::Asking => "workspace asking",
            Self::Checking | Self::Supposing => "workspace reasoning",
            Self::Answering => "workspace answering",
            Self::Revisiting => "workspace answering revisiting",
            Self::Reviewing => "workspace answering reviewing",
            Self::Following => "workspace following",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{SINGLES, Tab};

    #[test]
    fn the_screen_follows_the_task_in_hand() {
        let tab = Tab::open();
        assert_eq!(tab.model(Screen::of), Screen::Choosing);
        for (keys, screen) in [
            ("arrowright", Screen::Playing),
            ("h", Screen::Asking),
            ("h,h", Screen::Answering),
            ("s", Screen::Following),
            ("escape", Screen::Playing),
        ] {
            assert_eq!(tab.press(keys).model(Screen::of), screen, "{keys}");
        }
        assert_eq!(tab.load(SINGLES).model(Screen::of), Screen::Choosing);
        assert_eq!(tab.press("h,escape").model(Screen::of), Screen::Playing);
        assert_eq!(tab.reload().model(Screen::of), Screen::Choosing);
        assert_eq!(tab.write("r1c3=4").reload().model(Screen::of), Screen::Playing);
    }
}
