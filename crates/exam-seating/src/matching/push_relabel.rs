//! Push–relabel matching on an [`ImplicitBipartiteGraph`].
//!
//! Each right seat has a label: a lower bound on the alternating steps from it to a free right
//! seat. A left seat with no mate takes its lowest neighbour, whose former mate moves on in turn,
//! so unmatched seats roll downhill. Their passing makes the labels stale, and a breadth-first
//! search from the free right seats makes them exact again every so often.

use grid_core::Point;
use solve_control::{Stopped, Watch};

use super::implicit_graph::{FREE, ImplicitBipartiteGraph, NO_SEAT, Side};
use super::push::{DEAD, Stretch};
use super::sections::SectionedBfs;

/// Slots per push between two searches. The search by blocks is cheap enough to run more often.
const SLOTS_PER_PUSH: usize = 3;
const SLOTS_PER_PUSH_BY_BLOCKS: usize = 9;

pub(super) struct Matcher {
    graph: ImplicitBipartiteGraph,
    labels: Vec<u32>,
    blocks: Option<SectionedBfs>,
}

impl Matcher {
    /// The bytes for each slot: its label, its share of a block and its share of the queues.
    pub(super) const BYTES_PER_SLOT: u64 = 9;

    pub(super) fn new(graph: ImplicitBipartiteGraph) -> Self {
        let blocks = graph
            .block_stride
            .map(|stride| SectionedBfs::new(stride, graph.right.len() - 2 * graph.margin));
        Self { labels: vec![DEAD; graph.right.len()], graph, blocks }
    }

    /// Makes the matching maximum and returns its size.
    pub(super) fn maximise(&mut self, watch: &Watch) -> Result<usize, Stopped> {
        if self.is_shared() {
            // Work is handed out thousands of times, which is far quicker from inside the pool.
            rayon::scope(|_| self.run_rounds(watch))?;
        } else {
            self.run_rounds(watch)?;
        }
        Ok(self.graph.right.iter().filter(|&&mate| mate < FREE).count())
    }

    fn is_shared(&self) -> bool {
        self.blocks.as_ref().is_some_and(SectionedBfs::is_shared)
    }

    fn run_rounds(&mut self, watch: &Watch) -> Result<(), Stopped> {
        self.match_greedily();
        let mut active: Vec<u32> = free_slots(&self.graph.left).collect();
        while !active.is_empty() {
            let pushes = match self.relabel() {
                // In a winding hall the search visits each block often, and more pushes pay for it.
                Some(visits) => visits.max(self.labels.len() / SLOTS_PER_PUSH_BY_BLOCKS),
                None => self.labels.len() / SLOTS_PER_PUSH,
            };
            // Every push moves a seat down exact labels until some are stale, so each round
            // makes headway however few pushes it has.
            let pushes = pushes + 64;
            active.sort_unstable();
            if self.is_shared() {
                self.push_in_halves(&mut active, pushes);
            } else {
                self.whole().push(&mut active, pushes);
            }
            watch.look_for_cancellation()?;
        }
        Ok(())
    }

    /// Matches whatever it can in one direction after another, in loops that vectorise.
    fn match_greedily(&mut self) {
        let ImplicitBipartiteGraph { steps, left, right, margin, .. } = &mut self.graph;
        for (direction, &step) in (0..).zip(steps.iter()) {
            let neighbours = &mut right[margin.wrapping_add_signed(step)..];
            for (seat, neighbour) in left[*margin..].iter_mut().zip(neighbours) {
                let is_match = (*seat == FREE) & (*neighbour == FREE);
                *seat = if is_match { direction } else { *seat };
                *neighbour = if is_match { direction } else { *neighbour };
            }
        }
    }

    fn whole(&mut self) -> Stretch<'_> {
        let ImplicitBipartiteGraph { steps, right, .. } = &mut self.graph;
        Stretch { steps, first: 0, inner: 0..right.len(), right, labels: &mut self.labels }
    }

    /// Gives half of the sorted `active` seats to each of two threads. Seats that come near the
    /// cut stop there, and get the rest of their pushes afterwards.
    fn push_in_halves(&mut self, active: &mut Vec<u32>, pushes: usize) {
        let (total, margin) = (active.len(), self.graph.margin);
        let mut later = active.split_off(total / 2);
        let (mut front, mut back) = self.whole().split_at(later[0] as usize, margin);
        let (mut stopped, more_stopped) =
            rayon::join(|| front.push(active, pushes / 2), || back.push(&mut later, pushes / 2));
        stopped.extend(more_stopped);
        let share = stopped.len() * (pushes / total).div_ceil(2).max(1);
        self.whole().push(&mut stopped, share);
        active.extend(later.into_iter().chain(stopped));
    }

    /// Returns how many visits to blocks it took, or `None` if it went seat by seat.
    fn relabel(&mut self) -> Option<usize> {
        let ImplicitBipartiteGraph { right, margin, .. } = &self.graph;
        let visits = self
            .blocks
            .as_mut()
            .and_then(|blocks| blocks.relabel(&right[*margin..], &mut self.labels[*margin..]));
        if visits.is_none() {
            self.blocks = None;
            relabel_seat_by_seat(&mut self.graph, &mut self.labels);
        }
        visits
    }

    /// One seat of each matched pair, chosen so that every conflict loses a seat (König).
    pub(super) fn seats_to_leave_empty(&mut self) -> impl Iterator<Item = Point> + '_ {
        self.relabel();
        self.matched_slots().map(|slot| match self.labels[slot] {
            DEAD => self.graph.seat(Side::Right, slot),
            _ => self.graph.seat(Side::Left, self.graph.mate_of(slot)),
        })
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (Point, Point)> + '_ {
        let graph = &self.graph;
        let pair =
            |slot| (graph.seat(Side::Left, graph.mate_of(slot)), graph.seat(Side::Right, slot));
        self.matched_slots().map(pair)
    }

    fn matched_slots(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.labels.len()).filter(|&slot| self.graph.right[slot] < FREE)
    }
}

fn free_slots(side: &[u8]) -> impl Iterator<Item = u32> + '_ {
    memchr::memchr_iter(FREE, side).map(|slot| slot as u32)
}

/// The plain breadth-first search: for every rule, and for halls too thin or winding for blocks.
fn relabel_seat_by_seat(graph: &mut ImplicitBipartiteGraph, labels: &mut [u32]) {
    // Pushes keep only the right side's mates. Here the left side holds those not yet reached.
    graph.left.fill(NO_SEAT);
    for slot in (0..labels.len()).filter(|&slot| graph.right[slot] < FREE) {
        let mate = graph.mate_of(slot);
        graph.left[mate] = graph.right[slot];
    }
    let ImplicitBipartiteGraph { steps, left, right, .. } = graph;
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
    use grid_core::{BitGrid, Random, Size};

    use super::*;
    use crate::conflicts::Conflicts;
    use crate::{Room, Rule};

    #[test]
    fn blocks_label_like_the_plain_search_at_every_vector_level_and_in_any_sections() {
        let levels = grid_core::simd_levels!();
        let mut random = Random::new(5);
        for (height, width) in [(16, 32), (17, 63), (33, 64), (90, 65), (40, 2100), (150, 150)] {
            for (broken, &level) in [0.02, 0.1, 0.3, 0.05].into_iter().cycle().zip(&levels) {
                let size = Size::new(height, width);
                let room = Room::new(BitGrid::from_fn(size, |_| !random.chance(broken)));
                let mut matcher = Matcher::new(
                    ImplicitBipartiteGraph::new(&room, &Conflicts::new(&Rule::classic(), size))
                        .unwrap(),
                );
                matcher.match_greedily();
                let mut active: Vec<u32> = free_slots(&matcher.graph.left).collect();
                for sections in [1, 2, 3, 5, 2] {
                    let (mut by_blocks, margin) =
                        (vec![DEAD; matcher.labels.len()], matcher.graph.margin);
                    let (stride, bands) =
                        (matcher.graph.block_stride.unwrap(), height.div_ceil(16));
                    let mut blocks =
                        SectionedBfs::with_sections(stride, bands, sections.min(bands));
                    blocks.level = level;
                    blocks
                        .relabel(&matcher.graph.right[margin..], &mut by_blocks[margin..])
                        .unwrap();
                    relabel_seat_by_seat(&mut matcher.graph, &mut matcher.labels);
                    assert!(by_blocks == matcher.labels, "{size}, {level:?}");
                    if !active.is_empty() {
                        let pushes = 20 * active.len();
                        active.sort_unstable();
                        matcher.push_in_halves(&mut active, pushes);
                    }
                }
            }
        }
    }
}
