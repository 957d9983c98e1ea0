//! What a chart shows for one seat, and how large that is in the smallest type.

use exam_planner::Position;

use crate::export::pages::text::{Font, SMALLEST};
use crate::words::Words;

const LABEL: Font = Font::bold(SMALLEST);
const NAME: Font = Font::regular(SMALLEST);
/// The space on each side of a card's text, and above and below it.
const PADDING: f64 = 2.0;
/// The space between two cards, and between two that a stroke may join.
const GAP: f64 = 2.5;
pub(super) const JOINED_GAP: f64 = 8.0;
/// The least distance on a chart from a seat to the next.
pub(super) const LEAST_STEP: f64 = 16.0;
/// A Korean name is one word, which has no place to break. A card holds 21 syllables on a line.
const WIDEST_KOREAN_NAME: f64 = 160.0;

/// What becomes of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(super) enum Usage {
    Taken,
    Copying,
    NotApart,
    Spare,
    Empty,
    Reserved,
    Broken,
}

impl Usage {
    /// Its class in the style sheet.
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Taken => "taken",
            Self::Copying => "copying",
            Self::NotApart => "not-apart",
            Self::Spare => "spare",
            Self::Empty => "empty",
            Self::Reserved => "reserved",
            Self::Broken => "broken",
        }
    }

    /// Its words in the legend.
    pub(super) fn meaning(self, words: &Words) -> &str {
        words.get(match self {
            Self::Taken => "legend-taken",
            Self::Copying => "legend-copying",
            Self::NotApart => "legend-not-apart",
            Self::Spare => "legend-spare",
            Self::Empty => "legend-empty",
            Self::Reserved => "legend-reserved",
            Self::Broken => "legend-broken",
        })
    }

    fn is_in_use(self) -> bool {
        !matches!(self, Self::Empty | Self::Reserved | Self::Broken)
    }
}

/// The text of a seat, before it is wrapped.
pub(super) struct Content {
    pub usage: Usage,
    /// The label, and the version if there is one.
    pub heading: String,
    /// The short name of the course, if there is one.
    pub course: String,
    pub name: String,
}

/// A way to wrap the names of a room.
#[derive(Clone, Copy)]
pub(super) struct Wrapping {
    /// The width of most names.
    pub usual: f64,
    /// A card grows up to this to keep a word whole or to hold a long name on three lines.
    pub widest: f64,
}

/// The text of a seat in lines, and the size of the box around it.
pub(super) struct Card {
    pub usage: Usage,
    pub lines: Vec<(Font, String)>,
    pub width: f64,
    pub height: f64,
}

impl Card {
    /// A seat that stays empty gets only the room for its label, which leaves more for the names.
    pub(super) fn new(content: &Content, wrapping: Wrapping) -> Self {
        let Content { usage, ref heading, ref course, ref name } = *content;
        let (font, least_width, least_lines) = if usage.is_in_use() {
            (LABEL, wrapping.usual, 3.0)
        } else {
            (NAME, NAME.width("00"), 1.5)
        };
        let needs = [
            font.width(heading),
            font.width(course),
            NAME.longest_word(name),
            NAME.width(name) / 2.5,
        ];
        let mut width = needs.into_iter().fold(least_width, f64::max).min(wrapping.widest);
        if name.contains(|letter| matches!(letter, '가'..='힣')) {
            width = width.max(NAME.longest_word(name).min(WIDEST_KOREAN_NAME));
        }
        let in_font = |font: Font| move |line| (font, line);
        let heading = [heading, course].into_iter().flat_map(|text| font.wrap(text, width));
        let heading = heading.map(in_font(font));
        let name = wrap_name(name, width).into_iter().map(in_font(NAME));
        let lines: Vec<(Font, String)> = heading.chain(name).collect();
        let height = (lines.len() as f64).max(least_lines) * NAME.line_height();
        Self { usage, lines, width: width + 2.0 * PADDING, height: height + 2.0 * PADDING }
    }

    /// How far its middle must be from that of `other`, along one axis or the other.
    pub(super) fn clearance(&self, other: &Self) -> Position {
        let is_joined = |card: &Self| matches!(card.usage, Usage::Copying | Usage::NotApart);
        let gap = if is_joined(self) && is_joined(other) { JOINED_GAP } else { GAP };
        Position {
            x: (self.width + other.width) / 2.0 + gap,
            y: (self.height + other.height) / 2.0 + gap,
        }
    }
}

/// Breaks a name at its comma if that takes no more lines than the card has anyway.
fn wrap_name(name: &str, width: f64) -> Vec<String> {
    let filled = NAME.wrap(name, width);
    let at_comma: Vec<String> =
        name.split_inclusive(", ").flat_map(|part| NAME.wrap(part, width)).collect();
    if at_comma.len() <= filled.len().max(2) { at_comma } else { filled }
}
