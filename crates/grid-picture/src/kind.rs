//! What a cell or a mark looks like. Colour never carries a meaning alone: kinds also differ in
//! symbol, and, for when cells are too small for symbols, the colours differ in lightness.

/// Colours that people with any common colour-blindness tell apart.
///
/// From `White` to `Black` they run from lightest to darkest. For grids that must survive grey
/// printing, choose among those, at least two steps apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Colour {
    /// The paper.
    White,
    /// A pale yellow, calm enough for large areas.
    Sand,
    /// A light grey.
    Silver,
    /// An amber orange.
    Orange,
    /// A bluish green.
    Green,
    /// An orange red.
    Red,
    /// A deep blue.
    Blue,
    /// A dark purple.
    Purple,
    /// Nearly black.
    Black,
    /// The lightest of three greyish blues, which stand apart from the others to show amounts.
    Mist,
    /// The middle one of those three.
    Haze,
    /// The darkest of those three.
    Slate,
    /// A step of the viridis scale, which darkens evenly from yellow at 0 to blue at 255.
    Heat(u8),
}

impl Colour {
    /// The red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::White => [0xff, 0xff, 0xff],
            Self::Sand => [0xfb, 0xd9, 0x8c],
            Self::Silver => [0xc4, 0xc4, 0xc4],
            Self::Orange => [0xe6, 0x9f, 0x00],
            Self::Green => [0x00, 0x9e, 0x73],
            Self::Red => [0xc8, 0x46, 0x00],
            Self::Blue => [0x00, 0x5a, 0xa8],
            Self::Purple => [0x66, 0x1a, 0x5e],
            Self::Black => [0x1a, 0x1a, 0x1a],
            Self::Mist => [0xe0, 0xe8, 0xee],
            Self::Haze => [0xbc, 0xcc, 0xd8],
            Self::Slate => [0x94, 0xaa, 0xbc],
            // The darkest quarter of viridis is left out, as it would pass for `Black`.
            Self::Heat(step) => {
                colorous::VIRIDIS.eval_continuous(1.0 - 0.75 * f64::from(step) / 255.0).into_array()
            }
        }
    }

    /// The colour in which a symbol stands out on this one.
    pub(crate) fn ink(self) -> Self {
        match self {
            Self::White | Self::Sand | Self::Silver | Self::Orange => Self::Black,
            Self::Mist | Self::Haze | Self::Slate | Self::Heat(..128) => Self::Black,
            _ => Self::White,
        }
    }
}

/// What is drawn on a cell, in black or white, when the cell is large enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symbol {
    /// Colour only.
    None,
    /// A small dot.
    Dot,
    /// A large disc.
    Disc,
    /// A diagonal cross.
    Cross,
    /// A character.
    Char(char),
}

/// One entry of the legend: a look and what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kind {
    pub(crate) label: String,
    pub(crate) colour: Colour,
    pub(crate) style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Cell(Symbol),
    Badge(Symbol),
    Highlight,
    Path,
}

impl Kind {
    /// A cell filled with `colour`.
    pub fn cell(label: impl Into<String>, colour: Colour, symbol: Symbol) -> Self {
        Self { label: label.into(), colour, style: Style::Cell(symbol) }
    }

    /// A disc laid over a cell, large enough to show its symbol however small the cell is.
    pub fn badge(label: impl Into<String>, colour: Colour, symbol: Symbol) -> Self {
        Self { label: label.into(), colour, style: Style::Badge(symbol) }
    }

    /// A frame around a cell, which leaves the cell itself in view.
    pub fn highlight(label: impl Into<String>, colour: Colour) -> Self {
        Self { label: label.into(), colour, style: Style::Highlight }
    }

    /// A line through the centres of cells.
    pub fn path(label: impl Into<String>, colour: Colour) -> Self {
        Self { label: label.into(), colour, style: Style::Path }
    }
}

/// A [`Kind`] as known to the sheet that defined it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KindId(pub(crate) u8);

impl KindId {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
