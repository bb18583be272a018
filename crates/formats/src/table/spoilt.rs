//! What is left of a puzzle that a spreadsheet took for a number or a formula.

use crate::{error::Cause, part::Part};

/// For one that stood alone on its line.
pub fn lost_puzzle(text: &str) -> Option<Part> {
    let text = text.trim().trim_matches('"');
    taken_for_number(text).or_else(|| formula_error(text).map(|cause| Part::puzzle(Err(cause))))
}

/// Such as `4.00E+80`. The exponent is less for each zero that the puzzle began with.
pub fn taken_for_number(field: &str) -> Option<Part> {
    let (digits, exponent) = field.trim().split_once(['E', 'e']).filter(|_| field.len() < 90)?;
    let is_number = match digits.as_bytes() {
        [b'1'..=b'9'] => true,
        [b'1'..=b'9', b'.' | b',', rest @ ..] => rest.iter().all(u8::is_ascii_digit),
        // The comma of `4,00E+80` is taken for a separator.
        rest => rest.iter().all(u8::is_ascii_digit) && exponent.starts_with('+'),
    };
    (is_number && (40..=80).contains(&exponent.parse::<u8>().ok()?))
        .then(|| Part::puzzle(Err(Cause::TakenForNumber(field.trim().to_owned()))))
}

pub fn formula_error(field: &str) -> Option<Cause> {
    let field = field.trim();
    let is_error = ["#DIV/0!", "#NAME?", "#VALUE!", "#NUM!", "#REF!", "#ERROR!"].contains(&field)
        || field.len() == 7 && field.starts_with("Err:5");
    is_error.then(|| Cause::TakenForFormula(field.to_owned()))
}
