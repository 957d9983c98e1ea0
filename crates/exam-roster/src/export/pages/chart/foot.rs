//! What stands under a chart: the remarks and the legend, and beside them the key map.

use super::key_map;
use super::remarks::Remark;
use crate::export::pages::sheet::{GUTTER, WIDTH};
use crate::export::pages::text::{Font, SMALLEST};

/// The space above each remark.
const SPACING: f64 = 2.0;
/// Two lines, and the space above them.
const LEGEND_HEIGHT: f64 = 24.0;

#[derive(Clone, Copy)]
pub(super) struct Foot {
    pub has_key_map: bool,
}

impl Foot {
    /// The height that holds `remarks`, in two columns, and the rest.
    pub(super) fn height(self, remarks: &[&Remark]) -> f64 {
        let (beside, least) =
            if self.has_key_map { (key_map::WIDTH + GUTTER, key_map::HEIGHT) } else { (0.0, 0.0) };
        let column = (WIDTH - beside - GUTTER) / 2.0;
        let height = |remark: &&Remark| {
            // The topic is bold, and so up to a sixth wider.
            let allowance = "n".repeat(remark.topic.len().div_ceil(6));
            let text = format!("{}{allowance}: {}", remark.topic, remark.text);
            Font::regular(SMALLEST).height(&text, column) + SPACING
        };
        let heights: Vec<f64> = remarks.iter().map(height).collect();
        let sum: f64 = heights.iter().sum();
        let tallest = heights.into_iter().fold(0.0, f64::max);
        // At worst, the tallest remark is the one that tips the balance between the columns.
        (LEGEND_HEIGHT + (sum + tallest) / 2.0).max(least)
    }

    /// How many of `remarks`, from the first, fit into `height`.
    pub(super) fn count_within(self, remarks: &[&Remark], height: f64) -> usize {
        let fits = |&count: &usize| self.height(&remarks[..count]) <= height + 0.01;
        (1..=remarks.len()).take_while(fits).count()
    }
}
