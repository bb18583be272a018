//! How features learn what has happened, without knowing one another.

use super::tap::Tap;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The page has loaded.
    Started(Visit),
    /// The browser has gone Back or Forward, or to another fragment.
    AddressChanged(Visit),
    /// Another tab has written to these keys of the storage or, with none, perhaps to any.
    StorageChanged(Option<Vec<String>>),
    /// A new version has been downloaded, or has been withdrawn again.
    UpdateReady(bool),
    /// A worker with no job has failed, as one does that cannot be loaded.
    WorkerFailed,
    /// Whether the user can see the page, which is not so in a tab behind another.
    Visible(bool),
    /// The user has brought a picture, which has this address in the page.
    PictureOpened(String),

    /// By a move, by undo or redo, or by loading another.
    GameChanged,
    /// A game has been brought to the board. Undo and a reload do not count.
    GameLoaded,
    /// A move has finished the game.
    GameWon,
    /// A file has added so many games, or brought them up to date.
    GamesImported(usize),
    /// The user wants a hint for the game that has just been loaded.
    HintWanted,
    /// While the user is building an argument, or reading a review.
    BoardTapped(Tap),
    /// An activity has begun, perhaps the same one afresh.
    ActivityChanged,
    RouteChanged,
    /// The set-up of the Lab has changed.
    ExperimentChanged,
    /// A feature needs the lessons, away from their own pages.
    CourseWanted,
    /// The lessons have been fetched.
    CourseArrived,
    DialogChanged,
    /// An action is over, with all that followed from it. The model is saved now, so a feature
    /// that hears this must not change what is saved.
    Settled,
}

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visit {
    /// The fragment in the address bar, if it has one.
    pub fragment: Option<String>,
    /// What the app left with the entry. One that the user made has nothing.
    pub recorded: Option<String>,
}
