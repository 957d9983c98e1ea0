//! The order in which seats are decided. A diagram grows exponentially with the number of
//! undecided seats that touch decided ones, so each connected block is swept its narrow way.

use super::super::Spot;
use super::super::graph::Graph;

/// Marks seats that are outside the block at hand.
pub(super) const OUTSIDE: usize = usize::MAX;

pub(super) struct Orderer<'a> {
    graph: &'a Graph,
    spots: &'a [Spot],
    /// Scratch: each seat's position in the block at hand.
    position: Vec<usize>,
}

impl<'a> Orderer<'a> {
    pub(super) fn new(graph: &'a Graph, spots: &'a [Spot]) -> Self {
        Self { graph, spots, position: vec![OUTSIDE; spots.len()] }
    }

    /// The connected blocks among `seats`, each in breadth-first order.
    pub(super) fn blocks(&mut self, seats: &[usize]) -> Vec<Vec<usize>> {
        seats.iter().for_each(|&seat| self.position[seat] = 0);
        let mut claim =
            |seat: usize| std::mem::replace(&mut self.position[seat], OUTSIDE) != OUTSIDE;
        let mut blocks = Vec::new();
        for &first in seats {
            if claim(first) {
                let (mut block, mut next) = (vec![first], 0);
                while let Some(&seat) = block.get(next) {
                    block.extend(self.graph.of(seat).filter(|&other| claim(other)));
                    next += 1;
                }
                blocks.push(block);
            }
        }
        blocks
    }

    /// The cheapest order of a block, with a mask for each seat: bit `i` is the neighbour `i + 1`
    /// places on. `None` if in every order some neighbours are too far apart for a mask.
    pub(super) fn sweep(&mut self, block: &[usize]) -> Option<(Vec<usize>, Vec<u128>)> {
        let orders = [self.sorted(block, false), self.sorted(block, true), block.to_vec()];
        let sweeps = orders.into_iter().filter_map(|order| {
            let masks = self.masks(&order)?;
            Some((order, masks))
        });
        sweeps.min_by_key(|(_, masks)| {
            let fronts = masks.iter().scan(0, |front: &mut u128, mask| {
                *front = *front >> 1 | mask;
                Some(u64::from(front.count_ones()).pow(4))
            });
            fronts.sum::<u64>()
        })
    }

    /// Cuts a block of two or more seats along its length, which halves its width.
    pub(super) fn halves(&self, block: &[usize]) -> [Vec<usize>; 2] {
        let lines = |by_column| {
            let order = self.sorted(block, by_column);
            let lines =
                order.chunk_by(|&a, &b| self.key(a, by_column).0 == self.key(b, by_column).0);
            lines.map(<[usize]>::to_vec).collect::<Vec<_>>()
        };
        let (rows, columns) = (lines(false), lines(true));
        let is_wide = columns.len() == 1 || (1 < rows.len() && rows.len() < columns.len());
        let lines = if is_wide { rows } else { columns };
        // Common rules take every other line, so an even cut loses least.
        let cut = if lines.len() > 2 { (lines.len() / 2).next_multiple_of(2) } else { 1 };
        [lines[..cut].concat(), lines[cut..].concat()]
    }

    fn key(&self, seat: usize, by_column: bool) -> (usize, usize) {
        let at = self.spots[seat].at;
        if by_column { (at.col, at.row) } else { (at.row, at.col) }
    }

    fn sorted(&self, block: &[usize], by_column: bool) -> Vec<usize> {
        let mut order = block.to_vec();
        order.sort_unstable_by_key(|&seat| self.key(seat, by_column));
        order
    }

    fn masks(&mut self, order: &[usize]) -> Option<Vec<u128>> {
        order.iter().enumerate().for_each(|(index, &seat)| self.position[seat] = index);
        let masks = order.iter().enumerate().map(|(index, &seat)| {
            let positions = self.graph.of(seat).map(|other| self.position[other]);
            let mut later = positions.filter(|&other| other != OUTSIDE && other > index);
            later.try_fold(0, |mask, other| {
                Some(mask | 1u128.checked_shl((other - index - 1) as u32)?)
            })
        });
        let masks = masks.collect();
        order.iter().for_each(|&seat| self.position[seat] = OUTSIDE);
        masks
    }
}
