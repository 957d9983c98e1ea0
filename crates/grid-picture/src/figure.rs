//! The few figures that both formats can draw, and how a kind is made of them. Lengths are pixels.

use crate::Panel;
use crate::kind::{Colour, Kind, Style, Symbol};

/// The smallest cell, in pixels, that shows its symbol and its grid lines.
pub(crate) const DETAILED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Spot {
    pub(crate) fn new(x: usize, y: usize) -> Self {
        Self { x: x as f32, y: y as f32 }
    }

    pub(crate) fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }
}

/// Which part of a text lies on its spot. Vertically it is always the middle.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug)]
pub(crate) enum Figure<'a> {
    Rect {
        corner: Spot,
        width: f32,
        height: f32,
        colour: Colour,
    },
    /// A square outline, drawn inwards.
    Frame {
        corner: Spot,
        side: f32,
        thickness: f32,
        colour: Colour,
    },
    Disc {
        centre: Spot,
        radius: f32,
        colour: Colour,
    },
    Line {
        through: Vec<Spot>,
        width: f32,
        colour: Colour,
    },
    Text {
        at: Spot,
        anchor: Anchor,
        height: usize,
        colour: Colour,
        text: String,
    },
    /// All the cells of a panel, each `scale` pixels a side.
    Cells {
        corner: Spot,
        scale: usize,
        panel: &'a Panel,
    },
}

impl Figure<'_> {
    pub(crate) fn label(at: Spot, anchor: Anchor, height: usize, text: &str) -> Self {
        let text = text.chars().map(printable).collect();
        Self::Text { at, anchor, height, colour: Colour::Black, text }
    }
}

/// XML has no way to write most control characters, or the last two of the basic plane.
pub(crate) fn printable(character: char) -> char {
    if character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}') {
        '?'
    } else {
        character
    }
}

/// The room that so many characters need, in any of the fonts used.
pub(crate) fn text_width(characters: usize, height: usize) -> usize {
    (characters * height * 11).div_ceil(20)
}

/// One cell or mark of this kind, filling the square of `side` around `centre`.
pub(crate) fn stamp(kind: &Kind, centre: Spot, side: f32) -> Vec<Figure<'static>> {
    let (colour, half) = (kind.colour, side / 2.0);
    let corner = centre.moved(-half, -half);
    let mut figures = match kind.style {
        Style::Cell(_) => vec![Figure::Rect { corner, width: side, height: side, colour }],
        Style::Badge(_) => vec![
            Figure::Disc { centre, radius: half, colour: Colour::White },
            Figure::Disc { centre, radius: half * 0.875, colour },
        ],
        Style::Highlight => {
            vec![Figure::Frame { corner, side, thickness: (side / 6.0).ceil(), colour }]
        }
        Style::Path => {
            let through = vec![centre.moved(-half * 0.75, 0.0), centre.moved(half * 0.75, 0.0)];
            vec![Figure::Line { through, width: side / 4.0, colour }]
        }
    };
    figures.extend(symbol(kind, centre, side));
    figures
}

/// The part of a [`stamp`] that is drawn in ink.
pub(crate) fn symbol(kind: &Kind, centre: Spot, side: f32) -> Vec<Figure<'static>> {
    let (Style::Cell(symbol) | Style::Badge(symbol)) = kind.style else { return Vec::new() };
    let (colour, arm) = (kind.colour.ink(), side / 4.0);
    let stroke = |slope: f32| {
        let through = vec![centre.moved(-arm, -arm * slope), centre.moved(arm, arm * slope)];
        Figure::Line { through, width: (side / 16.0).max(1.0), colour }
    };
    match symbol {
        _ if side < DETAILED as f32 => Vec::new(),
        Symbol::None => Vec::new(),
        Symbol::Dot => vec![Figure::Disc { centre, radius: side / 16.0, colour }],
        Symbol::Disc => vec![Figure::Disc { centre, radius: arm, colour }],
        Symbol::Cross => vec![stroke(1.0), stroke(-1.0)],
        Symbol::Char(character) => {
            let (height, text) = (side as usize, printable(character).into());
            vec![Figure::Text { at: centre, anchor: Anchor::Middle, height, colour, text }]
        }
    }
}
