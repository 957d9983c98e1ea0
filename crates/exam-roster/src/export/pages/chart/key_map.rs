//! The small map that shows which part of a room a sheet holds.

use askama::Template;
use exam_planner::{Front, Position};

use super::layout::{Layout, bounds};
use crate::export::pages::drawing::Rect;
use crate::export::pages::text::SMALLEST;
use crate::words::Words;

pub(super) const WIDTH: f64 = 160.0;
pub(super) const HEIGHT: f64 = 54.0;
/// The space around the seats, in which the stroke for the front lies.
const MARGIN: f64 = 5.0;
/// The page numbers of more parts than this would run into each other.
const MOST_NUMBERED: usize = 12;

#[derive(Template)]
#[template(path = "parts/key-map.html")]
pub(super) struct KeyMap {
    /// The element that draws all seats of the room. Every part refers to it.
    room_id: String,
    /// The path of that element, which the first part defines.
    all_seats: Option<String>,
    own_seats: String,
    front: Rect,
    /// The middle of each part, in the order of their pages.
    numbers: Vec<Position>,
    /// What a screen reader says in place of the picture.
    description: String,
}

impl KeyMap {
    pub(super) fn new(
        words: &Words,
        layout: &Layout,
        part: usize,
        room: usize,
        front: Front,
    ) -> Self {
        let whole = Rect::enclosing(layout.frames.iter().copied());
        let scale =
            ((WIDTH - 2.0 * MARGIN) / whole.width).min((HEIGHT - 2.0 * MARGIN) / whole.height);
        let map = Rect::around(
            [WIDTH / 2.0, HEIGHT / 2.0].into(),
            whole.width * scale,
            whole.height * scale,
        );
        let place = |frame: Rect| {
            let Position { x, y } = frame.middle();
            Position { x: map.x + (x - whole.x) * scale, y: map.y + (y - whole.y) * scale }
        };
        // A stroke of no length with round caps is a dot.
        let dot = |frame: Rect| format!("M{:.1} {:.1}h0", place(frame).x, place(frame).y);
        let numbered = if layout.parts.len() <= MOST_NUMBERED { &layout.parts[..] } else { &[] };
        let y = match front {
            Front::Top => map.y - MARGIN + 1.0,
            Front::Bottom => map.bottom() + MARGIN - 2.5,
        };
        Self {
            room_id: format!("key-map-{room}"),
            all_seats: (part == 0).then(|| layout.frames.iter().copied().map(dot).collect()),
            own_seats: layout.parts[part]
                .seats
                .iter()
                .map(|&seat| dot(layout.frames[seat]))
                .collect(),
            front: Rect { y, height: 1.5, ..map },
            numbers: numbered.iter().map(|part| place(bounds(layout.frames, part))).collect(),
            description: words.fill("chart-key-map").with("page", part + 1).into(),
        }
    }
}
