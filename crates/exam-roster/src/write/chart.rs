//! The geometry of a hall's chart. It is an SVG, so it scales to any paper, and its cells are
//! shaped so that the whole has the shape of a page lying on its side.

use crate::{Front, Hall, Point, Seat};

/// The width of a column, in the chart's own units.
const COLUMN: f64 = 100.0;
const GAP: f64 = 8.0;
/// The width of the printable area over its height.
const PAGE_SHAPE: f64 = 1.65;
/// Beyond this many rows or columns, a name would print too small to read.
const MOST_LINES_WITH_NAMES: usize = 26;
/// A hall narrower than this is not blown up to fill the page.
const FEWEST_COLUMNS: usize = 8;
/// The share of a seat's frame that its text may take.
const FILL: f64 = 0.92;
const LEADING: f64 = 1.15;

#[derive(Clone, Copy, PartialEq)]
enum Lettering {
    WithNames,
    Labels,
    /// In a wide and shallow hall, labels print twice as large when turned on end.
    Upright,
}

pub(super) struct Chart {
    /// The top left corner of the seats.
    origin: (f64, f64),
    row_height: f64,
    lettering: Lettering,
    pub width: f64,
    pub height: f64,
    /// The bar that marks the front.
    pub front: Frame,
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// A line of text, placed by its middle.
pub(super) struct Text {
    pub x: f64,
    pub y: f64,
    pub size: f64,
    pub text: String,
}

impl Chart {
    pub(super) fn new(hall: &Hall) -> Self {
        let span = |of: fn(Point) -> usize| {
            hall.seats().iter().map(|seat| of(seat.position()) + 1).max().unwrap_or(1)
        };
        let (rows, columns) = (span(|at| at.row), span(|at| at.col));
        let width = columns.max(FEWEST_COLUMNS) as f64 * COLUMN;
        let bar = width / 45.0;
        let tallest = (width / PAGE_SHAPE - 1.5 * bar) / rows as f64;
        let is_long = hall.seats().iter().any(|seat| seat.label().chars().count() > 2);
        let (lettering, most) = if columns.max(rows) <= MOST_LINES_WITH_NAMES {
            (Lettering::WithNames, 0.9)
        } else if is_long && tallest >= 1.8 * COLUMN {
            (Lettering::Upright, 2.8)
        } else {
            (Lettering::Labels, 1.3)
        };
        let row_height = tallest.clamp(0.5 * COLUMN, most * COLUMN).round();
        let height = row_height * rows as f64 + 1.5 * bar;
        let (seats_y, bar_y) = match hall.front {
            Front::Top => (1.5 * bar, 0.0),
            Front::Bottom => (0.0, height - bar),
        };
        Self {
            origin: ((width - columns as f64 * COLUMN) / 2.0, seats_y),
            row_height,
            lettering,
            width,
            height,
            front: Frame { x: GAP / 2.0, y: bar_y, width: width - GAP, height: bar },
        }
    }

    pub(super) fn frame(&self, seat: &Seat) -> Frame {
        let at = seat.position();
        Frame {
            x: self.origin.0 + at.col as f64 * COLUMN + GAP / 2.0,
            y: self.origin.1 + at.row as f64 * self.row_height + GAP / 2.0,
            width: COLUMN - GAP,
            height: self.row_height - GAP,
        }
    }

    /// The lines in a seat's frame: its label, with a short `mark` such as the version, and who
    /// sits there if that can be read at this scale.
    pub(super) fn lines(&self, seat: &Seat, mark: Option<&str>, who: Option<&str>) -> Vec<Text> {
        let frame = self.frame(seat);
        let head = [seat.label()].into_iter().chain(mark).collect::<Vec<_>>().join(" ");
        let lines: Vec<(String, f64)> = match self.lettering {
            Lettering::WithNames => {
                let parts = who
                    .map(halves)
                    .unwrap_or_default()
                    .into_iter()
                    .take(if frame.height < 55.0 { 1 } else { 2 });
                [(head, 21.0)]
                    .into_iter()
                    .chain(parts.map(|part| (clipped(part, frame.width / 12.5), 17.0)))
                    .collect()
            }
            Lettering::Labels if frame.height < 0.7 * frame.width => vec![(head, 42.0)],
            Lettering::Labels => [(seat.label().into(), 42.0)]
                .into_iter()
                .chain(mark.map(|mark| (mark.into(), 36.0)))
                .collect(),
            Lettering::Upright => {
                let size = (FILL * frame.height / ems(&head)).min(56.0);
                return vec![Text { x: frame.middle_x(), y: frame.middle_y(), size, text: head }];
            }
        };
        let total: f64 = lines.iter().map(|(_, size)| size * LEADING).sum();
        let scale = (FILL * frame.height / total).min(1.0);
        let mut y = frame.y + (frame.height - total * scale) / 2.0;
        let place = |(text, size): (String, f64)| {
            let line = size * LEADING * scale;
            y += line;
            let size = (size * scale).min(FILL * frame.width / ems(&text));
            Text { x: frame.middle_x(), y: y - line / 2.0, size, text }
        };
        lines.into_iter().map(place).collect()
    }

    /// Whether the text in the seats runs from bottom to top.
    pub(super) fn is_upright(&self) -> bool {
        self.lettering == Lettering::Upright
    }
}

impl Frame {
    pub(super) fn middle_x(&self) -> f64 {
        self.x + self.width / 2.0
    }

    pub(super) fn middle_y(&self) -> f64 {
        self.y + self.height / 2.0
    }
}

/// A name on two lines: at its comma, or else before its last word.
fn halves(name: &str) -> Vec<&str> {
    let parts = name.split_once(',').or_else(|| name.rsplit_once(' '));
    parts.map_or(vec![name], |(first, second)| vec![first.trim(), second.trim()])
}

/// A generous guess at the width of text, since the fonts are the reader's.
fn ems(text: &str) -> f64 {
    let width = |character| match character {
        ' ' | '·' | '.' | ',' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.38,
        'm' | 'w' | 'M' | 'W' => 1.1,
        '\u{1100}'.. => 1.05,
        _ if char::is_uppercase(character) => 0.8,
        '0'..='9' => 0.7,
        _ => 0.66,
    };
    text.chars().map(width).sum::<f64>().max(1.0)
}

fn clipped(text: &str, room: f64) -> String {
    let ends = text.char_indices().map(|(at, character)| at + character.len_utf8());
    match ends.take_while(|&end| ems(&text[..end]) <= room).last() {
        Some(end) if end < text.len() => {
            text[..end].chars().take(text[..end].chars().count() - 1).chain(['…']).collect()
        }
        _ => text.into(),
    }
}
