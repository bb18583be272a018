use js_sys::Date;

use crate::model::Timestamp;

/// The day in the user's time zone, such as "27 Dec 2026". Like all the app's words, it is English.
pub fn day(time: Timestamp) -> String {
    // This has a fixed form, "Sun Dec 27 2026". `Intl` would take tens of milliseconds to start.
    let text = String::from(Date::new(&(time as f64).into()).to_date_string());
    match Vec::from_iter(text.split(' '))[..] {
        [_, month, day, year] => format!("{} {month} {year}", day.trim_start_matches('0')),
        _ => text,
    }
}
