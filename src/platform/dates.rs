use js_sys::Date;

use crate::model::Timestamp;

/// In the user's time zone, such as "27 Dec 2026, 13:05". Like all the app's words, it is English.
pub fn local(time: Timestamp) -> String {
    let date = Date::new(&(time as f64).into());
    // This has a fixed form, "Sun Dec 27 2026". `Intl` would take tens of milliseconds to start.
    let text = String::from(date.to_date_string());
    let month = text.split(' ').nth(1).unwrap_or_default();
    let (day, year) = (date.get_date(), date.get_full_year());
    format!("{day} {month} {year}, {:02}:{:02}", date.get_hours(), date.get_minutes())
}
