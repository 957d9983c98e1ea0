//! Draws one part of a chart: its cards, the strokes that join them, and the bar for the front.

use exam_planner::{Front, Position, Room, SeatId};

use super::layout::Layout;
use super::remarks::Remark;
use super::split::Part;
use crate::export::pages::drawing::{Drawing, Join, Rect, Shape};
use crate::export::pages::floor::{Floor, TOUCHING, row_or_table};
use crate::export::pages::seating::element_id;
use crate::export::pages::sheet::WIDTH;
use crate::export::pages::text::Font;

const FRONT_HEIGHT: f64 = 13.0;
/// The space around the cards, which their outlines and the mark on a chosen seat reach into.
const MARGIN: f64 = 5.0;

/// The width and the height that are left for cards in a drawing of this `height`.
pub(super) fn space_for_cards(height: f64) -> (f64, f64) {
    // One point more, because the height of a drawing is rounded up.
    (WIDTH - 2.0 * MARGIN, height - FRONT_HEIGHT - 2.0 * MARGIN - 1.0)
}

pub(super) struct Painter<'a> {
    layout: &'a Layout<'a>,
    room: usize,
    front: Front,
    /// For each seat, some of those beside it in its row or at its table. Off the grid, a faint
    /// stroke between them is what lets the eye follow a row.
    beside: Vec<Vec<usize>>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(layout: &'a Layout, floor: &Floor, room: &Room, index: usize) -> Self {
        let mut beside = vec![Vec::new(); room.seats.len()];
        let touching = if floor.is_grid { Vec::new() } else { floor.pairs_within(TOUCHING) };
        for [a, b] in touching {
            let [own, other] = [a, b].map(|seat| row_or_table(&room.seats[seat].label));
            if own == other && !own.is_empty() {
                beside[a].push(b);
            }
        }
        Self { layout, room: index, front: floor.front, beside }
    }

    pub(super) fn draw(&self, part: &Part, remarks: &[&Remark]) -> Drawing {
        let Self { layout, room, front, ref beside } = *self;
        let bounds = Rect::enclosing(part.seats.iter().map(|&seat| layout.enlarged(seat)));
        let height = (bounds.height + FRONT_HEIGHT + 2.0 * MARGIN).ceil();
        let (bar_top, cards_top) = match front {
            Front::Top => (0.0, FRONT_HEIGHT + MARGIN),
            Front::Bottom => (height - FRONT_HEIGHT, MARGIN),
        };
        let shift = Position { x: WIDTH / 2.0 - bounds.middle().x, y: cards_top - bounds.y };
        let frame = |seat: usize| {
            let frame = layout.enlarged(seat);
            Rect { x: frame.x + shift.x, y: frame.y + shift.y, ..frame }
        };
        let shape = |&seat: &usize| {
            let card = &layout.cards[seat];
            let lines =
                card.lines.iter().map(|(font, text)| (font.scaled(layout.zoom), text.clone()));
            let id = Some(element_id(SeatId::new(room, seat)));
            Shape { id, ..Shape::new(card.usage.class(), frame(seat), lines.collect()) }
        };
        let stroke =
            |class, seats: [usize; 2]| Join { class, ends: seats.map(|at| frame(at).middle()) };
        let pairs = part.seats.iter().flat_map(|&a| beside[a].iter().map(move |&b| [a, b]));
        let rows = pairs.filter(|[_, b]| part.seats.contains(b)).map(|pair| stroke("row", pair));
        // A stroke to a seat on another sheet runs towards where that seat would lie.
        let join = |own: &&Remark| Some(stroke(own.mark?.class(), [own.seats[0], own.seats[1]]));
        let bar = Rect { x: 0.0, y: bar_top, width: WIDTH, height: FRONT_HEIGHT };
        let words = if part.is_at_front { "FRONT" } else { "TOWARDS THE FRONT" };
        let bar = Shape::new("front", bar, vec![(Font::bold(8.0), words.into())]);
        Drawing {
            width: WIDTH,
            height,
            description: "Seating chart".into(),
            joins: rows.chain(remarks.iter().filter_map(join)).collect(),
            shapes: part.seats.iter().map(shape).chain([bar]).collect(),
        }
    }
}
