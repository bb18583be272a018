//! Splits a line into the fields of a record, with commas, semicolons or tabs between them.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

#[derive(Default)]
pub struct Csv {
    /// A parser is slow to build, so each separator keeps its own.
    parsers: Vec<(u8, Reader)>,
}

impl Csv {
    /// Returns `None` for a line that no spreadsheet would write.
    pub fn fields(&mut self, text: &str) -> Option<Vec<String>> {
        let separator = separator(text)?;
        let known = self.parsers.iter().position(|&(known, _)| known == separator);
        let index = known.unwrap_or_else(|| {
            self.parsers.push((separator, ReaderBuilder::new().delimiter(separator).build()));
            self.parsers.len() - 1
        });
        let parser = &mut self.parsers[index].1;
        parser.reset();
        let mut fields = Vec::new();
        let mut rest = text.as_bytes();
        let mut field = vec![0; text.len()];
        let mut size = 0;
        loop {
            let (result, read, written) = parser.read_field(rest, &mut field[size..]);
            rest = &rest[read..];
            size += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { record_end } => {
                    fields.push(String::from_utf8_lossy(&field[..size]).into_owned());
                    size = 0;
                    if record_end {
                        return rest.is_empty().then_some(fields);
                    }
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return None,
            }
        }
    }
}

/// Whether the line is a record whose last field goes on in the next line.
pub fn is_unfinished(text: &str) -> bool {
    text.matches('"').count() % 2 == 1 && (text.starts_with('"') || separator(text).is_some())
}

fn separator(text: &str) -> Option<u8> {
    memchr::memchr3(b',', b';', b'\t', text.as_bytes())?;
    let unquoted = || text.split('"').step_by(2);
    let count = |separator: char| unquoted().map(|it| it.matches(separator).count()).sum::<usize>();
    // A decimal comma can make the commas as many as the true separators.
    let counts = [(',', count(',')), (';', count(';') * 2), ('\t', count('\t') * 2)];
    let (separator, _) = counts.into_iter().max_by_key(|it| it.1).filter(|it| it.1 > 0)?;
    let before_quote = unquoted().next()?;
    let first_field = before_quote.split(separator).next()?;
    let is_code = before_quote.contains(['[', ']', '{', '<', '|'])
        || first_field.contains([':', '=', '('])
        || first_field.trim_start().starts_with("//")
        || first_field.trim_start().starts_with("# ");
    let is_quoted_rightly = before_quote.len() == text.len()
        || before_quote.trim_end_matches(' ').chars().next_back().is_none_or(|c| c == separator);
    (!is_code && is_quoted_rightly).then_some(separator as u8)
}
