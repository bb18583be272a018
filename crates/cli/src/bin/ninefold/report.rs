use std::fmt::{Display, Write};

use ninefold_formats::Format;
use ninefold_grid::Setup;

use crate::status::Status;

/// A job's output, complaints and status for some items.
#[derive(Default)]
pub struct Report {
    pub text: String,
    pub status: Status,
    pub complaints: Vec<String>,
    /// How many of the items could not be read.
    pub unreadable: usize,
}

impl Report {
    pub fn line(&mut self, text: impl Display) {
        let _ = writeln!(self.text, "{text}");
    }

    /// `app` is the address that a link leads to.
    pub fn puzzle(&mut self, format: Format, setup: &Setup, app: &str) {
        let before = if format == Format::Link { app } else { "" };
        let after = if format.is_tall() { "\n" } else { "" };
        self.line(format_args!("{before}{}{after}", format.write(setup)));
    }

    pub fn warn(&mut self, complaint: String) {
        self.complaints.push(complaint);
    }

    pub fn fail(&mut self, status: Status, complaint: String) {
        self.status = self.status.max(status);
        self.unreadable += usize::from(status == Status::Unreadable);
        self.warn(complaint);
    }
}
