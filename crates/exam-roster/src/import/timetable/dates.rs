//! The days of a timetable. They are shown as typed, so what they mean only decides which are the
//! same day and which comes first.

use jiff::Span;
use jiff::civil::{Date, Weekday, date};

use super::tokens::{Number, Tokens};
use crate::vocabulary::{month, weekday};

/// The year of a timetable that names none. It has a 29 February.
const ANY_YEAR: u32 = 2000;
/// What a spreadsheet counts its days from.
const DAY_ZERO: Date = date(1899, 12, 30);

#[derive(Clone, Copy, PartialEq)]
enum Order {
    DayMonthYear,
    MonthDayYear,
    YearMonthDay,
}

#[derive(Clone, Copy)]
struct Day {
    year: Option<u32>,
    month: u32,
    day: u32,
}

enum Written {
    Plain(Day),
    /// Such as `01/02/27`, whose order the other dates may show.
    Numbers {
        numbers: Vec<Number>,
        has_points: bool,
    },
}

/// Which of the cells cannot be read, and why.
pub(super) struct Unreadable(pub usize, pub &'static str);

/// The day that each cell names.
pub(super) fn read(cells: &[&str]) -> Result<Vec<Date>, Unreadable> {
    let mut orders = vec![Order::DayMonthYear, Order::MonthDayYear, Order::YearMonthDay];
    let mut all = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        let written = parse(&Tokens::of(cell)).ok_or(Unreadable(index, "is not a date"))?;
        let had_all_orders = orders.len() == 3;
        orders.retain(|&order| written.day(order).and_then(|day| day.in_year(ANY_YEAR)).is_some());
        if orders.is_empty() {
            let is_alone = had_all_orders || matches!(written, Written::Plain(_));
            let why = if is_alone {
                "is not a date"
            } else {
                "is not a date in the order of those above"
            };
            return Err(Unreadable(index, why));
        }
        all.push(written);
    }
    let mut readings = Vec::new();
    for order in orders {
        readings.push(with_years(all.iter().filter_map(|written| written.day(order)).collect())?);
    }
    // Among dates in one form, the order cannot change which of them are the same day.
    let form = |written: &Written| match written {
        Written::Plain(_) => None,
        Written::Numbers { numbers, has_points } => Some((numbers.len(), *has_points)),
    };
    let has_several_forms = all.iter().any(|written| form(written) != form(&all[0]));
    let is_doubtful =
        |&index: &usize| readings.iter().any(|days| days[index] != readings[0][index]);
    if let Some(index) = (0..all.len()).find(is_doubtful).filter(|_| has_several_forms) {
        return Err(Unreadable(index, "could be read with the day or the month first"));
    }
    // A period is short, so the reading in which the days lie closest is the likely one.
    let length = |days: &Vec<Date>| Some(days.iter().max()?.duration_since(*days.iter().min()?));
    let is_misnamed = |days: &[Date], index: usize| {
        let has_year = days[index].year() > ANY_YEAR as i16;
        has_year && named_weekday(cells[index]).is_some_and(|named| named != days[index].weekday())
    };
    let first_misnamed = |days: &[Date]| (0..days.len()).find(|&index| is_misnamed(days, index));
    let likeliest =
        readings.into_iter().min_by_key(|days| (first_misnamed(days).is_some(), length(days)));
    let days = likeliest.unwrap_or_default();
    match first_misnamed(&days) {
        Some(index) => Err(Unreadable(index, "names another day of the week than that date has")),
        None => Ok(days),
    }
}

fn named_weekday(cell: &str) -> Option<Weekday> {
    // Outside brackets, Korean has the same words for Monday and month, and for Sunday and day.
    let bracketed = cell.split(['(', ')']).nth(1).and_then(weekday);
    let words = Tokens::of(cell).words;
    let named = bracketed.or_else(|| {
        words.iter().filter(|word| word.chars().count() > 1).find_map(|word| weekday(word))
    })?;
    Weekday::from_monday_one_offset(named).ok()
}

/// The day of a cell that holds a spreadsheet's count of days, which nobody could read.
pub(super) fn from_serial(tokens: &Tokens) -> Option<Date> {
    let days = tokens.decimal().filter(|days| (30_000.0..80_000.0).contains(days))?;
    DAY_ZERO.checked_add(Span::new().days(days as i32)).ok()
}

fn parse(tokens: &Tokens) -> Option<Written> {
    let plain = |year, month, day| Some(Written::Plain(Day { year, month, day }));
    // `mar` is a Tuesday too, and then comes first.
    let named = tokens.words.iter().rev().find_map(|word| month(word));
    let is_east_asian = tokens.text.contains(['월', '月']) && tokens.text.contains(['일', '日']);
    match (&tokens.numbers[..], named) {
        (&[Number { value, digits: 8 }], None) => {
            plain(Some(value / 10_000), value / 100 % 100, value % 100)
        }
        (&[day], Some(month)) => plain(None, month, day.value),
        (&[year, day], Some(month)) if year.digits == 4 => {
            plain(Some(year.value), month, day.value)
        }
        (&[day, year], Some(month)) => plain(Some(full_year(year)?), month, day.value),
        (&[month, day], None) if is_east_asian => plain(None, month.value, day.value),
        (&[year, month, day], _) if year.digits == 4 || tokens.text.contains(['년', '年']) => {
            plain(Some(full_year(year)?), month.value, day.value)
        }
        ([_, _] | [_, _, _], _) => Some(Written::Numbers {
            numbers: tokens.numbers.clone(),
            has_points: !tokens.text.contains(['/', '-']),
        }),
        _ => None,
    }
}

fn full_year(year: Number) -> Option<u32> {
    match year.digits {
        2 => Some(2000 + year.value),
        4 => Some(year.value),
        _ => None,
    }
}

impl Written {
    fn day(&self, order: Order) -> Option<Day> {
        let (numbers, has_points) = match self {
            Self::Plain(day) => return Some(*day),
            Self::Numbers { numbers, has_points } => (numbers, *has_points),
        };
        let (year, month, day) = match (order, &numbers[..]) {
            (Order::DayMonthYear, &[day, month]) => (None, month, day),
            (Order::DayMonthYear, &[day, month, year]) => (Some(year), month, day),
            (Order::MonthDayYear, &[month, day]) => (None, month, day),
            // Where the month comes first, points are not used.
            (Order::MonthDayYear, &[month, day, year]) if !has_points => (Some(year), month, day),
            (Order::YearMonthDay, &[year, month, day]) => (Some(year), month, day),
            _ => return None,
        };
        let year = match year {
            Some(year) => Some(full_year(year)?),
            None => None,
        };
        Some(Day { year, month: month.value, day: day.value })
    }
}

impl Day {
    /// The date, in `fallback` if it names no year.
    fn in_year(self, fallback: u32) -> Option<Date> {
        let year = self.year.unwrap_or(fallback).try_into().ok()?;
        Date::new(year, self.month.try_into().ok()?, self.day.try_into().ok()?).ok()
    }
}

/// A day without a year is in the year that brings it nearest to the others.
fn with_years(days: Vec<Day>) -> Result<Vec<Date>, Unreadable> {
    let anchor =
        days.iter().find(|day| day.year.is_some()).or(days.iter().min_by_key(|day| day.month));
    let (year, month) =
        anchor.map_or((ANY_YEAR, 1), |day| (day.year.unwrap_or(ANY_YEAR), day.month));
    let dated = days.iter().enumerate().map(|(index, day)| {
        let year = match day.month.cast_signed() - month.cast_signed() {
            7.. => year.saturating_sub(1),
            ..-6 => year + 1,
            _ => year,
        };
        day.in_year(year).ok_or(Unreadable(index, "is not a date"))
    });
    dated.collect()
}
