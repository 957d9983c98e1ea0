//! Times of day and lengths of exams, in minutes.

use super::tokens::{Number, Tokens};
use crate::vocabulary::{AFTERNOON, HOURS, MINUTES, MORNING, WordList};

pub(super) const HALF_DAY: u32 = 12 * 60;
/// No exam starts in the night, so an earlier time with no `am` is in the afternoon.
const EARLIEST_START: u32 = 6 * 60;

/// A time as it was typed.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    /// Since midnight, if it is taken at its word.
    minutes: u32,
    style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// With `am`, `pm` or the like.
    TwelveHours,
    /// Such as `14:00` or `09:00`.
    TwentyFourHours,
    /// Such as `9:00`.
    Either,
}

impl Clock {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let tokens = Tokens::of(text);
        let has = |list: &WordList| tokens.words.iter().any(|word| list.has(word));
        // `Slot 2` is no time.
        let is_known = |word: &String| {
            [&MORNING, &AFTERNOON, &HOURS, &MINUTES].iter().any(|list| list.has(word))
        };
        let (hour, minute) = match tokens.numbers[..] {
            [] if text.eq_ignore_ascii_case("noon") => (Number { value: 12, digits: 2 }, 0),
            [hour @ Number { digits: 1 | 2, .. }] => (hour, 0),
            [Number { value, digits: digits @ (3 | 4) }] => {
                (Number { value: value / 100, digits: digits - 2 }, value % 100)
            }
            [hour, minute] | [hour, minute, _] if minute.digits == 2 => (hour, minute.value),
            _ => return None,
        };
        // `H1` is a room.
        let is_label = tokens.text.starts_with(['H', 'M', 'U']);
        if is_label || !tokens.words.iter().all(is_known) || hour.value > 24 || minute > 59 {
            return None;
        }
        let (hour, style) = match hour.value {
            own @ ..=12 if has(&AFTERNOON) => (own % 12 + 12, Style::TwelveHours),
            own @ ..=12 if has(&MORNING) => (own % 12, Style::TwelveHours),
            own @ 1..=11 if own > 9 || hour.digits == 1 => (own, Style::Either),
            own => (own, Style::TwentyFourHours),
        };
        Some(Self { minutes: 60 * hour + minute, style })
    }

    /// As the start of an exam that has this `end`, with the style that it turns out to have.
    pub(super) fn as_start(self, end: Option<Self>) -> (u32, Style) {
        let later = self.minutes + HALF_DAY;
        // In `7–9 pm`, both are in the evening.
        let shares_pm =
            end.is_some_and(|end| end.style == Style::TwelveHours && later < end.minutes);
        match self.style {
            Style::Either if shares_pm => (later, Style::TwelveHours),
            Style::Either | Style::TwentyFourHours
                if (60..EARLIEST_START).contains(&self.minutes) =>
            {
                (later, Style::TwelveHours)
            }
            style => (self.minutes, style),
        }
    }

    /// As the end of an exam with this `start`, unless it cannot be after that.
    pub(super) fn as_end(self, start: u32) -> Option<u32> {
        let may_be_later = self.style == Style::Either
            || (self.style == Style::TwentyFourHours && self.minutes < EARLIEST_START);
        let later = may_be_later.then_some(self.minutes + HALF_DAY);
        [Some(self.minutes), later].into_iter().flatten().find(|&end| end > start)
    }
}

/// The start and the end in a cell such as `9:00–12:00`, or the whole cell.
pub(super) fn split_range(cell: &str) -> (&str, Option<&str>) {
    let marks = ["-", "–", "—", "~", "～", "〜", " to ", " bis ", " à "];
    match marks.iter().find_map(|mark| cell.split_once(mark)) {
        Some((start, end)) => (start.trim(), Some(end.trim())),
        None => (cell, None),
    }
}

/// The date and the time in a cell that may hold both, such as `2027-01-11T09:00`.
pub(super) fn split_date(cell: &str) -> (&str, &str) {
    let Some((before, _)) = cell.split_once(':') else { return (cell, "") };
    let mut date = before.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    if let Some((rest, word)) = date.rsplit_once(' ')
        && (MORNING.has(word) || AFTERNOON.has(word))
    {
        date = rest;
    }
    (date.trim_end_matches([' ', ',', 'T']), cell[date.len()..].trim())
}

/// The time in a cell that holds a spreadsheet's fraction of a day, which nobody could read.
pub(super) fn from_fraction(days: f64) -> Option<String> {
    let minutes = (days.fract() * 24.0 * 60.0).round() as u32;
    (minutes > 0).then(|| shown(minutes, Style::TwentyFourHours))
}

/// The end of an exam whose start has this `style`.
pub(super) fn shown(minutes: u32, style: Style) -> String {
    let (hour, minute) = (minutes / 60 % 24, minutes % 60);
    match style {
        Style::TwelveHours => {
            format!("{}:{minute:02} {}", (hour + 11) % 12 + 1, if hour < 12 { "am" } else { "pm" })
        }
        _ => format!("{hour:02}:{minute:02}"),
    }
}

/// A length such as `90`, `1.5`, `1:30`, `2 hours` or `1h 30min`.
pub(super) fn parse_duration(cell: &str) -> Option<u32> {
    /// A larger number with no unit counts minutes.
    const MOST_HOURS: f64 = 12.0;
    let tokens = Tokens::of(cell);
    if !tokens.words.iter().all(|word| HOURS.has(word) || MINUTES.has(word)) {
        return None;
    }
    if tokens.text.contains(['/', '⁄', '-']) {
        return None;
    }
    let number = Tokens::of(tokens.text.trim_end_matches(|c: char| !c.is_ascii_digit())).decimal();
    let is_in_minutes = tokens.words.iter().any(|word| MINUTES.has(word));
    let minutes = match (number, &tokens.numbers[..]) {
        (Some(minutes), _) if is_in_minutes || minutes > MOST_HOURS => minutes,
        // A spreadsheet stores 3:00 as a fraction of a day.
        (Some(days), _) if days < 0.5 && tokens.words.is_empty() => days * 24.0 * 60.0,
        (Some(hours), _) => match (hours.fract() * 100.0).round() {
            // `2.30` is half past, as it is in a time.
            past @ ..50.0 if past != 25.0 => 60.0 * hours.trunc() + past,
            _ => 60.0 * hours,
        },
        (None, [hours, minutes] | [hours, minutes, _]) => {
            60.0 * f64::from(hours.value) + f64::from(minutes.value)
        }
        _ => return None,
    };
    (1.0..=24.0 * 60.0).contains(&minutes).then_some(minutes.round() as u32)
}
