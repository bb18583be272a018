//! The page that is shown, and the panels over it.

use super::Model;
use crate::{
    model::{
        activity::{Activity, Dialog, Panel},
        event::Event,
    },
    route::Route,
};

impl Model {
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// The route that leads back to what is shown.
    pub fn address(&self) -> Route {
        match &self.route {
            Route::Solver => self.link().into(),
            Route::Lab => self.experiment_link().into(),
            page => page.clone(),
        }
    }

    /// A problem stays behind with its page, unless it is about a game that is coming into view.
    pub fn navigate(&mut self, route: Route) {
        if !route.is_solver() {
            self.messages.set_problem(None);
        }
        self.route = match route {
            Route::Game(link) => {
                self.open_link(&link);
                Route::Solver
            }
            Route::Experiment(experiment) => {
                self.open_experiment(*experiment);
                Route::Lab
            }
            page => page,
        };
        self.lesson_steps = None;
        self.show_dialog(None);
        self.raise(Event::RouteChanged);
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    /// An activity stays open behind a lesson or the Lab.
    pub fn is_open(&self, panel: Panel) -> bool {
        match panel {
            Panel::Activity => self.activity != Activity::Playing,
            Panel::Dialog => self.dialog.is_some(),
        }
    }

    /// The one that Back and Escape close.
    pub fn top_panel(&self) -> Option<Panel> {
        if self.is_open(Panel::Dialog) {
            return Some(Panel::Dialog);
        }
        (self.route.is_solver() && self.is_open(Panel::Activity)).then_some(Panel::Activity)
    }

    pub fn close(&mut self, panel: Panel) {
        match panel {
            Panel::Activity => self.begin(self.activity.beneath()),
            Panel::Dialog => self.show_dialog(self.dialog.and_then(Dialog::beneath)),
        }
    }

    pub fn show_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.raise(Event::DialogChanged);
    }
}
