//! What stands under a chart: the remarks and the legend, and beside them the key map.

use strum::VariantArray;

use super::card::Usage;
use super::key_map;
use super::remarks::Remark;
use crate::export::pages::sheet::{GUTTER, WIDTH};
use crate::export::pages::text::{Font, SMALLEST};
use crate::words::Words;

/// The space above each remark.
const SPACING: f64 = 2.0;
/// A legend of two lines, and the space above them.
const LEGEND_HEIGHT: f64 = 24.0;
const LEGEND: Font = Font::regular(8.0);
/// The sample of a seat before its meaning, and the space between two items of the legend.
const SAMPLE_WIDTH: f64 = 17.0;
const LEGEND_GAP: f64 = 12.0;

#[derive(Clone, Copy)]
pub(super) struct Foot {
    pub has_key_map: bool,
    /// The width beside the key map.
    width: f64,
    legend_height: f64,
}

impl Foot {
    pub(super) fn new(words: &Words, has_key_map: bool) -> Self {
        let width = if has_key_map { WIDTH - key_map::WIDTH - GUTTER } else { WIDTH };
        let further_lines = legend_lines(words, width).saturating_sub(2);
        let legend_height = LEGEND_HEIGHT + further_lines as f64 * LEGEND.line_height();
        Self { has_key_map, width, legend_height }
    }

    /// The height that holds `remarks`, in two columns, and the rest.
    pub(super) fn height(self, remarks: &[&Remark]) -> f64 {
        let least = if self.has_key_map { key_map::HEIGHT } else { 0.0 };
        let column = (self.width - GUTTER) / 2.0;
        let height = |remark: &&Remark| {
            // The topic is bold, and so up to a sixth wider.
            let allowance = "n".repeat(remark.topic.chars().count().div_ceil(6));
            let text = format!("{}{allowance}: {}", remark.topic, remark.text);
            Font::regular(SMALLEST).height(&text, column) + SPACING
        };
        let heights: Vec<f64> = remarks.iter().map(height).collect();
        let sum: f64 = heights.iter().sum();
        let tallest = heights.into_iter().fold(0.0, f64::max);
        // At worst, the tallest remark is the one that tips the balance between the columns.
        (self.legend_height + (sum + tallest) / 2.0).max(least)
    }

    /// How many of `remarks`, from the first, fit into `height`.
    pub(super) fn count_within(self, remarks: &[&Remark], height: f64) -> usize {
        let fits = |&count: &usize| self.height(&remarks[..count]) <= height + 0.01;
        (1..=remarks.len()).take_while(fits).count()
    }
}

/// The lines of the fullest legend. An item that is wider than a line has its lines to itself.
fn legend_lines(words: &Words, width: f64) -> usize {
    let samples = Usage::VARIANTS.iter().map(|usage| (LEGEND, usage.meaning(words), SAMPLE_WIDTH));
    let sentences = [
        (LEGEND, words.get("chart-versions"), 0.0),
        (Font::bold(LEGEND.size), words.get("chart-more-remarks"), 0.0),
    ];
    let (mut lines, mut left) = (0, 0.0);
    for (font, text, sample) in samples.chain(sentences) {
        let own = sample + font.width(text);
        if own > left {
            lines += font.wrap(text, width - sample).len();
            left = width;
        }
        left -= own + LEGEND_GAP;
    }
    lines
}
