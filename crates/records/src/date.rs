//! Dates as records write them, brought to ISO 8601.

use std::time::Duration;

use time::{Date, Month, OffsetDateTime};

use crate::characters::half_width;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Words that make a span of a year, as in 1930年代.
const SPANS: [&str; 3] = ["年代", "世纪", "世紀"];

/// `YYYY-MM-DD`, `YYYY-MM` or `YYYY`. `None` where that would take a guess, as for 01/02/2024.
pub(crate) fn iso(text: &str) -> Option<String> {
    match parts(text)? {
        (year @ 1000..=2999, 0, 0) => Some(format!("{year}")),
        (year @ 1000..=2999, month @ 1..=12, 0) => Some(format!("{year}-{month:02}")),
        (year @ 1000..=2999, month @ 1..=12, day @ 1..=31) => {
            let month = Month::try_from(month as u8).ok()?;
            Some(Date::from_calendar_date(year as i32, month, day as u8).ok()?.to_string())
        }
        _ => None,
    }
}

/// Whether `text` is written as a date, and the calendar has no such month or day.
pub(crate) fn is_impossible(text: &str) -> bool {
    parts(text).is_some_and(|(_, month, day)| month + day > 0) && iso(text).is_none()
}

/// The year, month and day as written. 0 stands for one that is left out.
fn parts(text: &str) -> Option<(u32, u32, u32)> {
    let text: String = text.chars().map(|c| half_width(c).to_ascii_lowercase()).collect();
    let known = text.split('?').next().filter(|it| !SPANS.iter().any(|span| it.contains(span)))?;
    let mut words = known.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() >= 3);
    if let Some(month) = words.find_map(|word| MONTHS.iter().position(|it| it.starts_with(word))) {
        return with_month(known, month as u32 + 1);
    }
    let runs: Vec<&str> = digit_runs(known).take(3).collect();
    let number = |run: &str| run.parse::<u32>().ok().filter(|_| run.len() <= 4);
    let has_words = known.contains(|c: char| c.is_ascii_alphabetic());
    Some(match runs[..] {
        [all, ..] if all.len() == 8 => {
            (number(&all[..4])?, number(&all[4..6])?, number(&all[6..])?)
        }
        [_, second, ..] if second.len() == 4 => return None,
        [year, month, day] if year.len() == 4 => (number(year)?, number(month)?, number(day)?),
        [a, b, year] if year.len() == 4 => match (number(a)?, number(b)?) {
            (day, month) if day > 12 || day == month => (number(year)?, month, day),
            (month, day) if day > 12 => (number(year)?, month, day),
            _ => return None,
        },
        _ if has_words => return None,
        [year, month] if year.len() == 4 => (number(year)?, number(month)?, 0),
        [year] if year.len() == 4 => (number(year)?, 0, 0),
        _ => return None,
    })
}

fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// The parts of `31 Jan 2024` or `Sun Jun 10 14:33:24 2018`, whose month is known by its name.
fn with_month(text: &str, month: u32) -> Option<(u32, u32, u32)> {
    let is_date = |word: &&str| !word.contains([':', '+']);
    let runs: Vec<&str> = text.split_whitespace().filter(is_date).flat_map(digit_runs).collect();
    let (year, day) = match runs[..] {
        [year] => (year, "0"),
        [year, day] | [day, year] if year.len() == 4 && day.len() <= 2 => (year, day),
        _ => return None,
    };
    Some((year.parse().ok().filter(|_| year.len() == 4)?, month, day.parse().ok()?))
}

/// The day, in UTC, of a time in seconds since 1970.
pub(crate) fn from_unix(seconds: u32) -> String {
    (OffsetDateTime::UNIX_EPOCH + Duration::from_secs(seconds.into())).date().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clear_dates_become_iso() {
        for text in ["1995.7.18", "1995年7月18日", "19950718上午", "18-07-1995", "7/18/1995"] {
            assert_eq!(iso(text).as_deref(), Some("1995-07-18"), "{text}");
        }
        for text in ["31/01/2024", "31 Jan 2024", "January 31st, 2024", "Wed Jan 31 14:33:24 2024"]
        {
            assert_eq!(iso(text).as_deref(), Some("2024-01-31"), "{text}");
        }
        assert_eq!(iso("Sept 2024").as_deref(), Some("2024-09"));
        assert_eq!(iso("2026.??.??").as_deref(), Some("2026"));
        assert_eq!(from_unix(951_782_400), "2000-02-29");
    }

    #[test]
    fn doubtful_dates_are_not_guessed() {
        for text in ["01/02/2024", "01-2-6", "2023-02-29", "0.0.0", "1930年代", "1-3 May 2024"] {
            assert_eq!(iso(text), None, "{text}");
        }
    }
}
