//! Push–relabel matching on a [`Lattice`].
//!
//! Each right seat has a label: a lower bound on the alternating steps from it to a free right
//! seat. A left seat with no mate takes its lowest neighbour, whose former mate moves on in turn,
//! so unmatched seats roll downhill. Their passing makes the labels stale, and a breadth-first
//! search from the free right seats makes them exact again every so often.

use grid_core::Point;

use super::lattice::{FREE, Lattice, NO_SEAT, Side};
use super::waves::Waves;
use crate::Progress;
use crate::watch::Watch;

/// The label of a seat from which no free right seat can be reached, now or ever.
pub(super) const DEAD: u32 = u32::MAX;

/// Slots per push between two searches. Waves are cheap enough to run more often.
const SLOTS_PER_PUSH: usize = 3;
const SLOTS_PER_PUSH_WITH_WAVES: usize = 12;

pub(super) struct Matcher {
    lattice: Lattice,
    labels: Vec<u32>,
    waves: Option<Waves>,
}

impl Matcher {
    pub(super) fn new(lattice: Lattice) -> Self {
        let waves = lattice
            .block_stride
            .map(|stride| Waves::new(stride, lattice.right.len() - 2 * lattice.margin));
        Self { labels: vec![DEAD; lattice.right.len()], lattice, waves }
    }

    /// Makes the matching maximum and returns its size.
    pub(super) fn maximise(&mut self, watch: &Watch) -> usize {
        self.match_greedily();
        let mut active: Vec<u32> = free_slots(&self.lattice.left).collect();
        while !active.is_empty() {
            self.relabel();
            let spacing =
                if self.waves.is_some() { SLOTS_PER_PUSH_WITH_WAVES } else { SLOTS_PER_PUSH };
            // Every push moves a seat down exact labels until some are stale, so each round
            // makes headway however small its budget is.
            let mut budget = self.labels.len() / spacing + 64;
            active.sort_unstable();
            while !active.is_empty() && budget > 0 {
                budget = budget.saturating_sub(active.len());
                self.push_each(&mut active);
            }
            watch.report(Progress::Working);
        }
        self.lattice.right.iter().filter(|&&mate| mate < FREE).count()
    }

    /// Matches whatever it can in one direction after another, in loops that vectorise.
    fn match_greedily(&mut self) {
        let Lattice { steps, left, right, margin, .. } = &mut self.lattice;
        for (direction, &step) in (0..).zip(steps.iter()) {
            let neighbours = &mut right[margin.wrapping_add_signed(step)..];
            for (seat, neighbour) in left[*margin..].iter_mut().zip(neighbours) {
                let is_match = (*seat == FREE) & (*neighbour == FREE);
                *seat = if is_match { direction } else { *seat };
                *neighbour = if is_match { direction } else { *neighbour };
            }
        }
    }

    fn push_each(&mut self, active: &mut Vec<u32>) {
        let Lattice { steps, right, .. } = &mut self.lattice;
        // A known number of directions lets the loop over them unroll.
        let kept = match steps[..] {
            [a, b, c, d] => push_each(&[a, b, c, d], right, &mut self.labels, active),
            [a, b, c, d, e, f] => push_each(&[a, b, c, d, e, f], right, &mut self.labels, active),
            _ => push_each(steps, right, &mut self.labels, active),
        };
        active.truncate(kept);
    }

    fn relabel(&mut self) {
        let Lattice { right, margin, .. } = &self.lattice;
        let is_done = self
            .waves
            .as_mut()
            .is_some_and(|waves| waves.relabel(&right[*margin..], &mut self.labels[*margin..]));
        if !is_done {
            self.waves = None;
            relabel_seat_by_seat(&mut self.lattice, &mut self.labels);
        }
    }

    /// One seat of each matched pair, chosen so that every conflict loses a seat (König).
    pub(super) fn seats_to_leave_empty(&mut self) -> impl Iterator<Item = Point> + '_ {
        self.relabel();
        self.matched_slots().map(|slot| match self.labels[slot] {
            DEAD => self.lattice.seat(Side::Right, slot),
            _ => self.lattice.seat(Side::Left, self.lattice.mate_of(slot)),
        })
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (Point, Point)> + '_ {
        let lattice = &self.lattice;
        let pair = |slot| {
            (lattice.seat(Side::Left, lattice.mate_of(slot)), lattice.seat(Side::Right, slot))
        };
        self.matched_slots().map(pair)
    }

    fn matched_slots(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.labels.len()).filter(|&slot| self.lattice.right[slot] < FREE)
    }
}

fn free_slots(side: &[u8]) -> impl Iterator<Item = u32> + '_ {
    memchr::memchr_iter(FREE, side).map(|slot| slot as u32)
}

/// Pushes each active seat once, leaves the seats that lost their mates at the start of
/// `active`, and counts them.
#[inline(always)]
fn push_each(steps: &[isize], right: &mut [u8], labels: &mut [u32], active: &mut [u32]) -> usize {
    let mut kept = 0;
    for index in 0..active.len() {
        let seat = active[index] as usize;
        let (mut lowest, mut second) = (u64::MAX, u64::MAX);
        for (direction, &step) in (0..).zip(steps) {
            let key = u64::from(labels[seat.wrapping_add_signed(step)]) << 8 | direction;
            second = second.min(lowest.max(key));
            lowest = lowest.min(key);
        }
        if (lowest >> 8) as u32 == DEAD {
            continue;
        }
        let direction = lowest as u8;
        let taken = seat.wrapping_add_signed(steps[usize::from(direction)]);
        let former = std::mem::replace(&mut right[taken], direction);
        // The way on from the taken seat now leads through its new mate's next best neighbour.
        labels[taken] = ((second >> 8) as u32).saturating_add(1);
        if let Some(&step) = steps.get(usize::from(former)) {
            active[kept] = taken.wrapping_add_signed(-step) as u32;
            kept += 1;
        }
    }
    kept
}

/// The plain breadth-first search: for every rule, and for halls too thin or winding for waves.
fn relabel_seat_by_seat(lattice: &mut Lattice, labels: &mut [u32]) {
    // Pushes keep only the right side's mates. Here the left side holds those not yet reached.
    lattice.left.fill(NO_SEAT);
    for slot in (0..labels.len()).filter(|&slot| lattice.right[slot] < FREE) {
        let mate = lattice.mate_of(slot);
        lattice.left[mate] = lattice.right[slot];
    }
    let Lattice { steps, left, right, .. } = lattice;
    labels.fill(DEAD);
    let (mut layer, mut next): (Vec<u32>, Vec<u32>) = (free_slots(right).collect(), Vec::new());
    for label in 0.. {
        for slot in layer.drain(..) {
            labels[slot as usize] = label;
            for seat in steps.iter().map(|&step| (slot as usize).wrapping_add_signed(-step)) {
                if let Some(&step) = steps.get(usize::from(left[seat])) {
                    left[seat] = NO_SEAT;
                    next.push(seat.wrapping_add_signed(step) as u32);
                }
            }
        }
        if next.is_empty() {
            break;
        }
        std::mem::swap(&mut layer, &mut next);
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;
    use grid_core::{BitGrid, Random, Size};

    use super::*;
    use crate::conflicts::Conflicts;
    use crate::{Room, Rule};

    #[test]
    fn waves_label_like_the_plain_search_at_every_vector_level() {
        let mut levels = vec![Level::fallback(), Level::baseline(), Level::new()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
        let mut random = Random::new(5);
        for (height, width) in [(16, 32), (17, 63), (33, 64), (90, 65), (40, 2100), (150, 150)] {
            for (broken, &level) in [0.02, 0.1, 0.3, 0.05].into_iter().zip(&levels) {
                let size = Size::new(height, width);
                let room = Room::new(BitGrid::from_fn(size, |_| !random.chance(broken)));
                let mut matcher = Matcher::new(
                    Lattice::new(&room, &Conflicts::new(&Rule::classic(), size)).unwrap(),
                );
                matcher.match_greedily();
                let mut active: Vec<u32> = free_slots(&matcher.lattice.left).collect();
                for _ in 0..4 {
                    let (mut by_waves, margin) =
                        (vec![DEAD; matcher.labels.len()], matcher.lattice.margin);
                    let waves = matcher.waves.as_mut().unwrap();
                    waves.level = level;
                    assert!(
                        waves.relabel(&matcher.lattice.right[margin..], &mut by_waves[margin..])
                    );
                    relabel_seat_by_seat(&mut matcher.lattice, &mut matcher.labels);
                    assert!(by_waves == matcher.labels, "{size}, {level:?}");
                    (0..20).for_each(|_| matcher.push_each(&mut active));
                }
            }
        }
    }
}
