//! Fits a room's cards to sheets: on as few as the smallest type allows, and then as large as those
//! sheets allow.

use exam_planner::Position;

use super::aisles::{self, Aisle};
use super::card::{Card, Content, Wrapping};
use super::split::{Part, Splitter};
use super::to_scale::Distortion;
use super::{compacted, to_scale};
use crate::export::pages::drawing::Rect;
use crate::export::pages::floor::Floor;

/// Narrow cards suit a wide hall, and wide ones a deep hall.
const WRAPPINGS: [Wrapping; 4] = [
    Wrapping { usual: 40.0, widest: 110.0 },
    Wrapping { usual: 50.0, widest: 110.0 },
    Wrapping { usual: 64.0, widest: 130.0 },
    Wrapping { usual: 90.0, widest: 160.0 },
];
/// The last resort, which breaks words of more than about 16 letters.
const NARROW: [Wrapping; 1] = [Wrapping { usual: 40.0, widest: 72.0 }];
/// The ways to draw a room by its coordinates, the truest first. A later one is used only if it
/// saves a sheet.
const DISTORTIONS: [(Distortion, &[Wrapping]); 4] = [
    (Distortion { slack: 0.1, depth: 1.0 }, &WRAPPINGS),
    (Distortion { slack: 0.25, depth: 1.0 }, &WRAPPINGS),
    (Distortion { slack: 0.25, depth: 0.7 }, &WRAPPINGS),
    (Distortion { slack: 0.35, depth: 0.7 }, &NARROW),
];
/// Names are enlarged to about 12 pt at most.
const MOST_ZOOM: f64 = 1.7;
/// After that, the rows or columns of a grid move apart by up to this factor to fill the sheet.
const MOST_STRETCH: f64 = 1.5;

pub(super) struct Layout<'a> {
    pub cards: &'a [Card],
    /// Where the cards lie before they are split and enlarged.
    pub frames: &'a [Rect],
    pub aisles: &'a [Aisle],
    pub parts: Vec<Part>,
    /// The enlargement, which is the same for all parts.
    pub zoom: f64,
    stretch: Position,
}

/// The cards of a room on an endless sheet, in each of the ways that are worth trying.
pub(super) struct Arrangements {
    all: Vec<Arrangement>,
    aisles: Vec<Aisle>,
    splitter: Splitter,
    is_grid: bool,
}

struct Arrangement {
    cards: Vec<Card>,
    frames: Vec<Rect>,
    /// The index in [`DISTORTIONS`], or 0 for a grid.
    rank: usize,
}

impl Arrangements {
    pub(super) fn new(floor: &Floor, contents: &[Content]) -> Self {
        let distortions = if floor.is_grid { &DISTORTIONS[..1] } else { &DISTORTIONS[..] };
        let aisles = aisles::find(floor);
        let mut all = Vec::new();
        for (rank, &(distortion, wrappings)) in distortions.iter().enumerate() {
            for &wrapping in wrappings {
                let cards: Vec<Card> =
                    contents.iter().map(|own| Card::new(own, wrapping)).collect();
                let middles = if floor.is_grid {
                    compacted::place(floor, &cards, &aisles)
                } else {
                    to_scale::place(floor, &cards, distortion)
                };
                let frame = |(at, card): (_, &Card)| Rect::around(at, card.width, card.height);
                let frames = middles.into_iter().zip(&cards).map(frame).collect();
                all.push(Arrangement { cards, frames, rank });
            }
        }
        Self { all, aisles, splitter: Splitter::new(floor), is_grid: floor.is_grid }
    }

    /// The best of them for sheets with this much space: the one that takes the fewest, then the
    /// truest to scale, and then the one with the largest type.
    pub(super) fn fit(&self, (width, height): (f64, f64)) -> Layout<'_> {
        let layouts = self.all.iter().map(|Arrangement { cards, frames, rank }| {
            let parts = self.splitter.split(frames, width, height);
            let bounds = || parts.iter().map(|part| bounds(frames, part));
            let across = bounds().map(|part| width / part.width).fold(f64::INFINITY, f64::min);
            let along = bounds().map(|part| height / part.height).fold(f64::INFINITY, f64::min);
            let zoom = across.min(along).clamp(1.0, MOST_ZOOM);
            let most_stretch = if self.is_grid { MOST_STRETCH } else { 1.0 };
            let stretch = [across, along].map(|room| (room / zoom).clamp(1.0, most_stretch)).into();
            let aisles = &self.aisles;
            ((parts.len(), *rank, -zoom), Layout { cards, frames, aisles, parts, zoom, stretch })
        });
        let best = layouts.reduce(|best, next| if next.0 < best.0 { next } else { best });
        best.expect("there is an arrangement for each wrapping").1
    }
}

impl Layout<'_> {
    /// Where a card lies once it is enlarged, before its part is moved onto its sheet.
    pub(super) fn enlarged(&self, seat: usize) -> Rect {
        let (frame, zoom) = (self.frames[seat], self.zoom);
        let Position { x, y } = frame.middle();
        let middle = Position { x: x * zoom * self.stretch.x, y: y * zoom * self.stretch.y };
        Rect::around(middle, frame.width * zoom, frame.height * zoom)
    }
}

pub(super) fn bounds(frames: &[Rect], part: &Part) -> Rect {
    Rect::enclosing(part.seats.iter().map(|&seat| frames[seat]))
}
