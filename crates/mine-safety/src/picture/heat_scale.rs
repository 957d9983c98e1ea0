//! The colours of a heat map. They come in bands of a round width, whose edges read as contours.

use grid_picture::Colour;

const MOST_BANDS: usize = 32;
const BANDS_BETWEEN_TICKS: usize = 5;

/// From a distance to its colour: yellow at 0, and evenly darker through green to blue at the
/// farthest. Needs the `picture` feature.
///
/// ```
/// let scale = mine_safety::HeatScale::new(&[0.0, 27.5, f64::INFINITY]);
/// assert_eq!((scale.band(2.5), scale.band(f64::INFINITY)), (Some(2), None));
/// assert_eq!(scale.colours().len(), 28);
/// assert_eq!(scale.tick(10).as_deref(), Some("10"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeatScale {
    band_width: f64,
    bands: usize,
}

impl HeatScale {
    /// A scale of at most 32 bands, from 0 to the greatest of `distances` that is finite.
    pub fn new(distances: &[f64]) -> Self {
        let farthest = distances.iter().copied().filter(|own| own.is_finite()).fold(0.0, f64::max);
        let least = (farthest / MOST_BANDS as f64).max(f64::MIN_POSITIVE);
        let power = 10f64.powf(least.log10().floor());
        let round = [1.0, 2.0, 5.0].into_iter().find(|lead| lead * power >= least);
        let band_width = round.unwrap_or(10.0) * power;
        let bands = ((farthest / band_width).ceil() as usize).clamp(1, MOST_BANDS);
        Self { band_width, bands }
    }

    /// The band that holds `distance`, from 0, or `None` if it is infinite.
    pub fn band(self, distance: f64) -> Option<usize> {
        distance.is_finite().then(|| ((distance / self.band_width) as usize).min(self.bands - 1))
    }

    /// The red, green and blue of each band.
    pub fn colours(self) -> Vec<[u8; 3]> {
        (0..self.bands).map(|band| self.colour(band).rgb()).collect()
    }

    /// The distance at which `band` begins, if a legend should print it.
    pub fn tick(self, band: usize) -> Option<String> {
        if !band.is_multiple_of(BANDS_BETWEEN_TICKS) {
            return None;
        }
        // Three digits hold every tick, and drop the error of the product.
        let distance: f64 = format!("{:.2e}", band as f64 * self.band_width).parse().ok()?;
        let is_short = band == 0 || (1e-4..1e7).contains(&distance);
        Some(if is_short { distance.to_string() } else { format!("{distance:e}") })
    }

    /// Each band's colour and tick.
    pub(super) fn legend(self) -> impl Iterator<Item = (Colour, String)> {
        (0..self.bands).map(move |band| (self.colour(band), self.tick(band).unwrap_or_default()))
    }

    fn colour(self, band: usize) -> Colour {
        Colour::Heat((255 * band / (self.bands - 1).max(1)) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_magnitude_the_bands_darken_and_span_the_distances() {
        let luma = |[red, green, blue]: [u8; 3]| {
            0.2126 * f64::from(red) + 0.7152 * f64::from(green) + 0.0722 * f64::from(blue)
        };
        for farthest in (-120..200).map(|tenths| 10f64.powf(f64::from(tenths) / 10.0)) {
            let scale = HeatScale::new(&[0.0, farthest, f64::INFINITY]);
            let colours = scale.colours();
            assert!((13..=MOST_BANDS).contains(&colours.len()), "{farthest}");
            assert!(colours.array_windows().all(|&[near, far]| luma(near) > luma(far)));
            assert_eq!((scale.band(0.0), scale.band(farthest)), (Some(0), Some(colours.len() - 1)));
            let tick: f64 = scale.tick(10).unwrap().parse().unwrap();
            assert_eq!([0.999, 1.001].map(|near| scale.band(tick * near)), [Some(9), Some(10)]);
        }
        assert_eq!(HeatScale::new(&[0.0]).colours().len(), 1);
    }
}
