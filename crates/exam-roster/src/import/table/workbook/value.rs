//! What calamine has read, as text and places.

use calamine::{Data, Dimensions, ExcelDateTime};
use grid_core::Point;

use super::number::shown_number;
use crate::import::table::layout::Layout;

pub(super) fn point((row, column): (u32, u32)) -> Point {
    Point::new(row as usize, column as usize)
}

pub(super) fn add_merges(layout: &mut Layout, areas: &[Dimensions]) {
    for area in areas.iter().filter(|area| area.start != area.end) {
        layout.merge(point(area.start), point(area.end));
    }
}

/// A number reads as it is shown, so `7` in the format `000` is `007`.
pub(super) fn shown(value: &Data, format: &str) -> String {
    match value {
        Data::Int(number) => shown_number(*number as f64, format),
        Data::Float(number) => shown_number(*number, format),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => text.clone(),
        Data::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        Data::DateTime(moment) => shown_moment(moment),
        Data::Error(error) => error.to_string(),
        Data::Empty => String::new(),
    }
}

fn shown_moment(moment: &ExcelDateTime) -> String {
    /// The day after 9999-12-31.
    const LAST_DAY: f64 = 2_958_466.0;
    let days = moment.as_f64();
    if !(0.0..LAST_DAY).contains(&days) {
        return days.to_string();
    }
    if moment.is_duration() || days < 1.0 {
        let seconds = (days * 86_400.0).round() as u64;
        return format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}
