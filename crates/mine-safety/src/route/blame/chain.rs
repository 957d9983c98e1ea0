//! Thins a ring of blockers until none can be left out, which is to find a chordless odd cycle.
//!
//! Walking round the ring, keep a chain in which only neighbours touch. A new blocker that touches
//! an earlier link makes the links in between needless, unless the loop that it closes is odd.
//! Then that loop is the wall, and as nothing cuts across it, every mine in it is needed.

use std::collections::BTreeSet;

use super::blocker::{Blocker, Geometry};
use crate::field::Threat;

/// The first odd loop in `ring` that nothing cuts across, in order. In `ring` each blocker
/// touches the next.
pub(crate) fn odd_loop<'a>(
    geometry: Geometry,
    ring: impl IntoIterator<Item = Blocker<'a>>,
) -> Option<Vec<Blocker<'a>>> {
    let mut chain = Chain {
        geometry,
        links: Vec::new(),
        outside: None,
        mines: BTreeSet::new(),
        radii: BTreeSet::new(),
    };
    ring.into_iter().find_map(|blocker| chain.extend(blocker))
}

struct Chain<'a> {
    geometry: Geometry,
    /// Each link, and whether the way to it from the first is odd.
    links: Vec<(Blocker<'a>, bool)>,
    /// The place of the outside among the links.
    outside: Option<usize>,
    /// Each mine's radius, band of rows, column and place, so that those nearby are quick to find.
    mines: BTreeSet<(usize, usize, usize, usize)>,
    radii: BTreeSet<usize>,
}

impl<'a> Chain<'a> {
    /// Adds `blocker` as the last link, or returns the odd loop that it closes.
    fn extend(&mut self, blocker: Blocker<'a>) -> Option<Vec<Blocker<'a>>> {
        // The ring may step back onto a link, which can then only be one of the last two.
        if let Some(back) = self.links.iter().rev().take(2).position(|link| link.0 == blocker) {
            self.truncate(self.links.len() - back);
            return None;
        }
        // Each link that it touches, and whether the way through that contact is odd.
        let mut ways = Vec::new();
        for place in self.places_near(blocker) {
            let (link, is_odd) = self.links[place];
            match self.geometry.contacts(link, blocker) {
                [true, true] => return Some(vec![link, blocker]),
                [false, false] => {}
                [_, odd_contact] => ways.push((place, is_odd ^ odd_contact)),
            }
        }
        if let Some([(first, _), (last, _)]) = ways.array_windows().find(|[a, b]| a.1 != b.1) {
            return Some(
                self.links[*first..=*last].iter().map(|link| link.0).chain([blocker]).collect(),
            );
        }
        let (kept, is_odd) =
            ways.first().map_or((0, false), |&(place, is_odd)| (place + 1, is_odd));
        self.truncate(kept);
        match blocker {
            Blocker::Outside => self.outside = Some(kept),
            Blocker::Mine(mine) => {
                self.mines.insert(key(mine, kept));
                self.radii.insert(mine.reach);
            }
        }
        self.links.push((blocker, is_odd));
        None
    }

    fn truncate(&mut self, kept: usize) {
        for (place, (link, _)) in (kept..).zip(self.links.drain(kept..)) {
            match link {
                Blocker::Outside => self.outside = None,
                Blocker::Mine(mine) => _ = self.mines.remove(&key(mine, place)),
            }
        }
    }

    /// The places of the links that `blocker` might touch, in order.
    fn places_near(&self, blocker: Blocker) -> Vec<usize> {
        let Blocker::Mine(Threat { cell, reach: own, .. }) = blocker else {
            return (0..self.links.len()).collect();
        };
        let mut places = Vec::from_iter(self.outside);
        for &other in &self.radii {
            let reach = own.saturating_add(other).saturating_add(1);
            let (left, right) = (cell.col.saturating_sub(reach), cell.col.saturating_add(reach));
            let bottom = cell.row.saturating_add(reach).min(self.geometry.area.rows().end);
            for band in band(cell.row.saturating_sub(reach), other)..=band(bottom, other) {
                let near =
                    self.mines.range((other, band, left, 0)..=(other, band, right, usize::MAX));
                places.extend(near.map(|&(.., place)| place));
            }
        }
        places.sort_unstable();
        places
    }
}

fn key(Threat { cell, reach, .. }: Threat, place: usize) -> (usize, usize, usize, usize) {
    (reach, band(cell.row, reach), cell.col, place)
}

/// Bands are at least as high as a zone, so few links of one radius share a stretch of one.
fn band(row: usize, radius: usize) -> usize {
    row / 4 / radius.saturating_add(1)
}
