//! The stretches of input that are read by the line: records, and plain text.

use super::{Reader, values::read_value};
use crate::{
    csv,
    error::Cause,
    input::{Input, LineEnd},
    limits,
    part::Part,
    symbols::normalize,
    table,
    text::{line, rows::Context},
};

/// A field of a record is no longer, so a quote that is still open here was no field's.
const LONGEST_RECORD: usize = 1 << 16;

impl Reader<'_> {
    /// Reads a line, or the several that make one record.
    pub(super) fn next_lines(&mut self, input: &mut Input) {
        let (end, next) = match input.line_end(0, limits::MOST_BYTES + 1) {
            Some(LineEnd { text, next }) => (text, next.unwrap_or(text)),
            None => return input.advance(input.unread().len(), 0),
        };
        let text = String::from_utf8_lossy(&input.unread()[..end]).into_owned();
        if input.offset >= self.next_trial
            && csv::is_unfinished(&text)
            && self.long_record(input, next)
        {
            return;
        }
        self.line(&text, input.line);
        input.advance(next, 1);
    }

    /// Reads a record that has line breaks inside its quotes.
    fn long_record(&mut self, input: &mut Input, mut from: usize) -> bool {
        let mut lines = 1;
        let mut is_open = true;
        while is_open
            && let Some(LineEnd { next: Some(next), .. }) = input.line_end(from, LONGEST_RECORD)
        {
            is_open ^= input.unread()[from..next].iter().filter(|&&b| b == b'"').count() % 2 == 1;
            from = next;
            lines += 1;
        }
        let text = String::from_utf8_lossy(&input.unread()[..from]).replace('\r', "");
        let fields = self.csv.fields(&normalize(text.trim_end_matches('\n')));
        let is_read = !is_open && fields.is_some_and(|it| self.fields(&it, input.line, None));
        match is_read {
            true => input.advance(from, lines),
            false => self.next_trial = input.offset + from,
        }
        is_read
    }

    /// Reads a line that is a record or plain text.
    pub fn line(&mut self, text: &str, number: usize) {
        if number == 1 && text.starts_with("%PDF-") {
            self.refuse(Cause::Pdf);
        } else if text.contains('\0') {
            self.refuse(Cause::Binary);
        }
        if !self.assembler.spend(text.len(), number) {
            return;
        }
        for text in text.split(['\u{85}', '\u{2028}', '\u{2029}', '\u{B}', '\u{C}']) {
            let text = normalize(text);
            if text.contains(|c| matches!(c, '\u{1}'..='\u{8}' | '\u{E}'..='\u{19}')) {
                self.assembler.suspect(Cause::Binary.into());
            }
            if !self.csv.fields(&text).is_some_and(|it| self.fields(&it, number, Some(&text))) {
                self.loose(&text, number);
            }
        }
    }

    /// Reads a row of a sheet or of a page's table.
    pub fn record(&mut self, fields: &[String], number: usize) {
        if !self.assembler.spend(fields.iter().map(|field| field.len() + 1).sum(), number) {
            return;
        }
        let fields: Vec<String> = fields.iter().map(|it| normalize(it).into_owned()).collect();
        if !self.fields(&fields, number, None) {
            self.loose(fields.join(" ").replace('\n', " ").trim(), number);
        }
    }

    /// Returns false for a record that has no puzzle and no cells, or whose line is better read as text.
    fn fields(&mut self, fields: &[String], number: usize, text: Option<&str>) -> bool {
        let depth = self.depth;
        let read_value = |text: &str| read_value(text, depth);
        let parts = self.table.parts(fields, self.assembler.is_inside_grid(), &read_value);
        let Some(parts) = parts else { return false };
        if text.is_some_and(|text| is_better_as_text(text, &parts)) {
            return false;
        }
        parts.into_iter().for_each(|part| self.assembler.take(part, number, ""));
        true
    }

    fn loose(&mut self, text: &str, number: usize) {
        let context = Context {
            is_inside_grid: self.assembler.is_inside_grid(),
            is_after_puzzle: self.assembler.is_after_puzzle(),
        };
        let parts =
            table::lost_puzzle(text).map_or_else(|| line::parts(text, context), |it| vec![it]);
        parts.into_iter().for_each(|part| self.assembler.take(part, number, text));
    }
}

/// What looks like a bad field may be a label, a comment or a bracket, which plain text may have.
fn is_better_as_text(text: &str, as_record: &[Part]) -> bool {
    let is_doubtful = match as_record {
        [Part::Row(row)] => row.has_stray() || text.contains([']', '}', ')']),
        other => matches!(other, [Part::Grid(_, Err(Cause::Stray { .. }))]),
    };
    let is_sound = |part: &Part| match part {
        Part::Row(row) => !row.has_stray() && !row.is_uncertain,
        other => matches!(other, Part::Grid(_, Ok(_))),
    };
    is_doubtful && line::parts(text, Context::default()).first().is_some_and(is_sound)
}
