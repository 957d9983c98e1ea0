//! Lower bounds on the cost between any two cells, from the costs of both to a few landmarks.
//! Known as ALT.
//!
//! Searches wait for memory, so each cost is rounded down to 16 bits. A difference of two is then
//! less than one unit too large.

use fearless_simd::{prelude::*, u16x16};
use rayon::prelude::*;

use super::labels::Labels;

pub(super) const LANDMARKS: usize = 16;
/// So many places are recorded by one task.
const PLACES_PER_TASK: usize = 1 << 14;

#[derive(Debug)]
pub(super) struct Bounds {
    pub(super) units_per_cost: f64,
    places: Vec<Bearings>,
}

/// The costs from one place to the landmarks, in units. They never straddle two cache lines.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Bearings([u16; LANDMARKS]);

impl Bounds {
    /// Bounds that are all 0. Costs above `most` will count as that, which only weakens them.
    pub(super) fn new(places: usize, most: f64) -> Self {
        let places = rayon::iter::repeat_n(Bearings::default(), places).collect();
        Self { units_per_cost: f64::from(u16::MAX) / most, places }
    }

    /// Takes the `labels` of the searches from the landmarks of a `pair`, which counts from 0.
    pub(super) fn record(&mut self, pair: usize, labels: [&Labels; 2]) {
        let in_units = |cost: f64| (cost * self.units_per_cost) as u16;
        let places = self.places.par_iter_mut().enumerate().with_min_len(PLACES_PER_TASK);
        places.for_each(|(at, Bearings(units))| {
            units[2 * pair] = in_units(labels[0].get(at));
            units[2 * pair + 1] = in_units(labels[1].get(at));
        });
    }

    #[inline]
    pub(super) fn of(&self, at: usize) -> Bearings {
        self.places[at]
    }

    /// Whether `at` is within half the range of the first landmark. The cost between two such
    /// places is in range.
    pub(super) fn covers(&self, at: usize) -> bool {
        self.places[at].0[0] < u16::MAX / 2
    }
}

impl Bearings {
    /// The way to a connected place costs more than so many units, less one.
    #[inline(always)]
    pub(super) fn units_to<S: Simd>(&self, simd: S, other: &Self) -> u16 {
        let (own, other) = (u16x16::from_slice(simd, &self.0), u16x16::from_slice(simd, &other.0));
        (own.max(other) - own.min(other)).reduce_max()
    }

    /// The best bound from the landmarks that are nearer to `other`.
    pub(super) fn units_towards(&self, other: &Self) -> u16 {
        self.0.iter().zip(other.0).map(|(own, other)| own.saturating_sub(other)).fold(0, u16::max)
    }
}
