//! Draws one part of a chart: its cards, the strokes that join them, its aisles, and the bar for the
//! front.

use std::collections::BTreeSet;

use exam_planner::{Front, Position, Room, SeatId};
use unicode_normalization::char::is_combining_mark;

use super::aisles::{self, Aisle};
use super::layout::Layout;
use super::remarks::Remark;
use super::split::Part;
use crate::export::pages::drawing::{Drawing, Join, Rect, Shape};
use crate::export::pages::floor::{Floor, TOUCHING, row_or_table};
use crate::export::pages::seating::element_id;
use crate::export::pages::sheet::WIDTH;
use crate::export::pages::text::{Font, SMALLEST};
use crate::words::Words;

const FRONT_HEIGHT: f64 = 13.0;
/// The space around the cards, which their outlines and the mark on a chosen seat reach into.
const MARGIN: f64 = 5.0;

/// The width and the height that are left for cards in a drawing of this `height`.
pub(super) fn space_for_cards(height: f64) -> (f64, f64) {
    // One point more, because the height of a drawing is rounded up.
    (WIDTH - 2.0 * MARGIN, height - FRONT_HEIGHT - 2.0 * MARGIN - 1.0)
}

pub(super) struct Painter<'a> {
    words: &'a Words,
    layout: &'a Layout<'a>,
    room: usize,
    front: Front,
    /// For each seat, some of those beside it in its row or at its table. A stroke between them
    /// lets the eye follow a row, and shows that the space between their cards is no aisle.
    beside: Vec<Vec<usize>>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(
        words: &'a Words,
        layout: &'a Layout,
        floor: &Floor,
        room: &Room,
        index: usize,
    ) -> Self {
        let mut beside = vec![Vec::new(); room.seats.len()];
        for [a, b] in floor.pairs_within(TOUCHING) {
            let [own, other] = [a, b].map(|seat| row_or_table(&room.seats[seat].label));
            let is_one_row = if floor.is_grid {
                floor.points[a].y == floor.points[b].y
            } else {
                own == other && !own.is_empty()
            };
            if is_one_row {
                beside[a].push(b);
            }
        }
        Self { words, layout, room: index, front: floor.front, beside }
    }

    pub(super) fn draw(&self, part: &Part, remarks: &[&Remark]) -> Drawing {
        let Self { words, layout, room, front, ref beside } = *self;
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
        let on_sheet: BTreeSet<usize> = part.seats.iter().copied().collect();
        let pairs = part.seats.iter().flat_map(|&a| beside[a].iter().map(move |&b| [a, b]));
        let rows = pairs.filter(|[_, b]| on_sheet.contains(b)).map(|pair| stroke("row", pair));
        // A stroke to a seat on another sheet runs towards where that seat would lie.
        let join = |own: &&Remark| Some(stroke(own.mark?.class(), [own.seats[0], own.seats[1]]));
        let bar = Rect { x: 0.0, y: bar_top, width: WIDTH, height: FRONT_HEIGHT };
        let further_back = |arrow| words.fill("chart-further-back").with("arrow", arrow).into();
        let (class, text) = match front {
            _ if part.is_at_front => ("front", words.get("chart-front").into()),
            Front::Top => ("further-back", further_back('↑')),
            Front::Bottom => ("further-back", further_back('↓')),
        };
        let bar = Shape::new(class, bar, vec![(Font::bold(8.0), text)]);
        let aisle = |aisle: &Aisle| {
            let side = |seats: &Vec<usize>| {
                let mut shown = seats.iter().filter(|seat| on_sheet.contains(seat)).peekable();
                shown.peek().is_some().then(|| Rect::enclosing(shown.map(|&seat| frame(seat))))
            };
            Some(band(
                side(&aisle.sides[0])?,
                side(&aisle.sides[1])?,
                aisle.is_across,
                words.get("chart-aisle"),
            ))
        };
        let aisles = layout.aisles.iter().filter_map(aisle);
        Drawing {
            width: WIDTH,
            height,
            description: words.get("chart-description").into(),
            joins: rows.chain(remarks.iter().filter_map(join)).collect(),
            shapes: aisles.chain(part.seats.iter().map(shape)).chain([bar]).collect(),
        }
    }
}

/// An aisle, in the middle of the space between the cards on its two sides.
fn band(before: Rect, after: Rect, is_across: bool, word: &str) -> Shape {
    let (both, font) = (Rect::enclosing([before, after]), Font::regular(SMALLEST));
    let width = aisles::WIDTH - 3.0;
    if is_across {
        let y = (before.bottom() + after.y - width) / 2.0;
        let fits = font.width(word) <= both.width;
        let lines = Vec::from_iter(fits.then(|| (font, word.into())));
        Shape::new("aisle", Rect { y, height: width, ..both }, lines)
    } else {
        let x = (before.right() + after.x - width) / 2.0;
        let characters = Vec::from_iter(word.chars());
        let letters = characters.chunk_by(|_, &next| is_combining_mark(next));
        let lines: Vec<_> = letters.map(|letter| (font, String::from_iter(letter))).collect();
        let fits = lines.len() as f64 * font.line_height() <= both.height;
        Shape::new("aisle", Rect { x, width, ..both }, if fits { lines } else { Vec::new() })
    }
}
