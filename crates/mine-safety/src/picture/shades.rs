//! The shades of safe ground: the dearer, the darker.

use grid_picture::Colour;

use crate::{Costs, Field};

const COLOURS: [Colour; 4] = [Colour::White, Colour::Mist, Colour::Haze, Colour::Slate];

/// Safe ground that costs more than the shade before, and at most `most`.
pub(super) struct Shade {
    pub(super) most: f64,
    pub(super) label: String,
    pub(super) colour: Colour,
}

/// A shade for each cost of the safe cells, or if they have too many, for equal ranges of cost.
pub(super) fn shades(field: &Field, costs: &Costs) -> Vec<Shade> {
    let (mut distinct, mut least, mut most) = (Vec::new(), f64::INFINITY, 0f64);
    for cost in field.safe_cells().points().filter_map(|cell| costs.get(cell)) {
        (least, most) = (least.min(cost), most.max(cost));
        if distinct.len() <= COLOURS.len() && !distinct.contains(&cost) {
            distinct.push(cost);
        }
    }
    distinct.sort_by(f64::total_cmp);
    let are_ranges = distinct.len() > COLOURS.len();
    if are_ranges {
        let third = (most - least) / 3.0;
        distinct = vec![least, least + third, least + 2.0 * third, most];
    }
    let shade = |(most, colour): (f64, Colour)| {
        let rounded: f64 = format!("{most:.2e}").parse().unwrap_or(most);
        let relation = if are_ranges && most > least { "up to " } else { "" };
        Shade { most, label: format!("cost {relation}{rounded}"), colour }
    };
    distinct.into_iter().zip(COLOURS).map(shade).collect()
}
