//! Spreads each room so that the students of one course sit far apart. Those near each other repel
//! steeply, and annealing lowers the sum. Other courses repel too, as if they were further away.

use grid_core::Random;
use solve_control::Watch;

use super::walk::Walk;
use crate::search::{may_share_a_paper, nearest_neighbours};

/// Somebody of another course counts as a classmate this many times as far away.
const STRANGER: f64 = 3.0;
/// The least and the most seats around each that are looked at.
const NEIGHBOURS: (usize, usize) = (16, 120);
/// The most entries in the lists of one room's neighbours, unless they are the shortest.
const MOST_ENTRIES: usize = 1_000_000;
/// How many neighbours are looked at in all rooms together, if that gives everybody enough moves.
const STEPS: usize = 12_000_000;
/// The least and the most moves for each student.
const MOVES: (usize, usize) = (60, 2000);
/// At the start, a move may make the crowding of its two seats worse by up to this share.
const WARMTH: f32 = 0.6;

/// A seat close by, and what it costs if a classmate or a stranger is on it.
struct Near {
    slot: u32,
    classmate: f32,
    stranger: f32,
}

/// Moves people within their rooms, at no cost to any other goal.
pub(super) fn spread(walk: &mut Walk, random: &mut Random, watch: &Watch) {
    let sitting = walk.sitting;
    for slots in &sitting.rooms {
        let seated = slots.clone().filter(|&slot| walk.is_movable(slot));
        let movers: Vec<usize> =
            seated.filter_map(|slot| Some(walk.on[slot]?.who as usize)).collect();
        if !movers.is_empty() && slots.len() > 1 && watch.look().is_ok() {
            let near = neighbours(walk, slots.clone().collect());
            let entries = near.iter().map(Vec::len).sum::<usize>() / near.len();
            let each = (STEPS / sitting.movers.len() / entries.max(1)).clamp(MOVES.0, MOVES.1);
            Room { first: slots.start, near, movers }.anneal(walk, each, random, watch);
        }
    }
}

fn neighbours(walk: &Walk, slots: Vec<usize>) -> Vec<Vec<Near>> {
    let floor = walk.sitting.floor;
    let mut sizes = vec![0; walk.sitting.venue.courses.len()];
    for sitter in slots.iter().filter_map(|&slot| walk.on[slot]) {
        sizes[sitter.course as usize] += 1;
    }
    let largest = sizes[0] + sizes[1..].iter().max().unwrap_or(&0);
    let wanted = (4 * slots.len() / largest.max(1)).min(MOST_ENTRIES / slots.len());
    let lists = nearest_neighbours(&floor.slots, &slots, wanted.clamp(NEIGHBOURS.0, NEIGHBOURS.1));
    let pairs = |(list, &slot): (&Vec<(usize, f64)>, &usize)| -> Vec<(usize, f64)> {
        list.iter().map(|&(other, _)| (slots[other], floor.distance(slot, slots[other]))).collect()
    };
    let lists: Vec<_> = lists.iter().zip(&slots).map(pairs).collect();
    let radius = 1.05 * lists.iter().flatten().fold(0.0, |most, &(_, apart)| apart.max(most));
    // It falls to nothing at the radius, so that nobody is driven to the walls.
    let repulsion = |apart: f64| {
        let squared = (radius * radius / (apart * apart)).min(1e6);
        (squared * squared * squared - 1.0).max(0.0) as f32
    };
    let near = |(slot, apart): (usize, f64)| Near {
        slot: slot as u32,
        classmate: repulsion(apart),
        stranger: repulsion(STRANGER * apart),
    };
    lists.into_iter().map(|list| list.into_iter().map(near).collect()).collect()
}

struct Room {
    first: usize,
    /// For each slot from the first.
    near: Vec<Vec<Near>>,
    movers: Vec<usize>,
}

impl Room {
    fn anneal(&self, walk: &mut Walk, moves_each: usize, random: &mut Random, watch: &Watch) {
        let mut meter = watch.meter();
        for round in 0..moves_each {
            if meter.add(100 * self.movers.len()).is_err() {
                return;
            }
            let left = (1.0 - 1.2 * round as f32 / moves_each as f32).max(0.0);
            for &who in &self.movers {
                self.try_move(walk, who, WARMTH * left * left, random.bits());
            }
        }
    }

    /// One random word decides where `who` would go, and how lucky they are.
    fn try_move(&self, walk: &mut Walk, who: usize, warmth: f32, bits: u64) -> Option<()> {
        let (from, pick) =
            (walk.slot_of[who]?, |count: usize| (bits >> 32) as usize % count.max(1));
        let near = &self.near[from - self.first];
        let to = match near.get(pick(near.len())) {
            Some(near) if bits & 1 == 0 => near.slot as usize,
            _ => self.first + pick(self.near.len()),
        };
        let courses = [from, to].map(|slot| walk.on[slot].map(|own| own.course));
        if courses[0] == courses[1] || !walk.is_movable(to) {
            return None;
        }
        let [own_here, other_here] = self.crowding(walk, from, to, courses);
        let [own_there, other_there] = self.crowding(walk, to, from, courses);
        let luck = f32::from((bits >> 8) as u16) / 65536.0;
        if own_there + other_here > (own_here + other_there) * (1.0 + warmth * luck) {
            return None;
        }
        let before = walk.score;
        walk.exchange(from, to);
        if walk.score > before {
            walk.exchange(from, to);
        }
        Some(())
    }

    /// What somebody of each of the `courses` would cost on `slot`, leaving out `other`.
    #[inline]
    fn crowding(
        &self,
        walk: &Walk,
        slot: usize,
        other: usize,
        courses: [Option<u32>; 2],
    ) -> [f32; 2] {
        let mut sums = [0.0; 2];
        for near in self.near[slot - self.first].iter().filter(|near| near.slot as usize != other) {
            let Some(sitter) = walk.on[near.slot as usize] else { continue };
            for (sum, course) in sums.iter_mut().zip(courses) {
                let Some(course) = course else { continue };
                let is_classmate = may_share_a_paper(course as usize, sitter.course as usize);
                *sum += if is_classmate { near.classmate } else { near.stranger };
            }
        }
        sums
    }
}
