//! Keeps each course to few rooms. Known as bin packing with item fragmentation, and solved by ruin
//! and recreate: a few courses are taken out of a few rooms and put back greedily in another order.

use std::cmp::Reverse;

use grid_core::Random;
use solve_control::Watch;

use super::leanings::Leanings;
use super::shares::{Piece, Shares};
use crate::search::NO_COURSE;

/// The most courses that are taken out at once.
const MOST_RUINED: usize = 12;
/// The chance that a course goes to any room that would do, rather than to the best.
const WHIM: f64 = 0.15;
/// The same chance while partners share a room or wishes are missed, which the best room ignores.
const RESTLESS_WHIM: f64 = 0.5;
/// The fewest steps that are spent on those.
const FEWEST_RESTLESS_STEPS: usize = 20_000;
/// A round that costs this much more is half as likely to stand. A pair costs 1.
const TEMPERATURE: f64 = 0.12;
/// How often a split course is shifted between its rooms before a round is judged.
const SHIFTS: usize = 16;

/// Which of the rooms that would take the whole of a course gets it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Tightest,
    Roomiest,
}

/// The parties of a round, each with the pieces that it had.
type Ruin = Vec<(usize, Vec<Piece>)>;

pub(super) struct Packer<'a, 's> {
    shares: &'a mut Shares<'s>,
    random: &'a mut Random,
    watch: &'a Watch,
    /// How many offers have been asked of rooms since a search began or gained, which measures the work.
    steps: usize,
    /// Kept from one use to the next: how many each room would take, and of which cohorts.
    offers: Vec<(usize, usize)>,
    counts: Vec<usize>,
}

impl<'a, 's> Packer<'a, 's> {
    pub(super) fn new(
        shares: &'a mut Shares<'s>,
        random: &'a mut Random,
        watch: &'a Watch,
    ) -> Self {
        Self { shares, random, watch, steps: 0, offers: Vec::new(), counts: Vec::new() }
    }

    /// Places those who are unplaced, and says whether that worked within about `patience` steps.
    pub(super) fn place_all(&mut self, patience: usize) -> bool {
        let mut waiting = self.incomplete();
        waiting.sort_by_key(|&party| self.rank(party));
        for party in waiting {
            self.shares.take_all(party);
            self.insert(party, Choice::Roomiest, 0.0);
        }
        self.search(usize::MAX, patience);
        self.shares.unplaced == 0
    }

    /// Ends when no fewer pairs can exist, or `patience` steps have brought none.
    pub(super) fn lessen_pairs(&mut self, patience: usize) {
        let least = self.least_pairs();
        self.search(least, patience);
    }

    /// With no more pairs: parts partners, lets wishes be met, and makes the density low and even.
    pub(super) fn even_out(&mut self, leanings: &Leanings, steps: usize) {
        let cost = |shares: &Shares| {
            let rooms = 0..shares.loads.len();
            (
                shares.unplaced,
                shares.pairs,
                leanings.cost(shares),
                rooms.fold(0.0, |sum, room| sum + shares.crowding(room)),
            )
        };
        let steps = match leanings.cost(self.shares) {
            (0, 0) => steps,
            _ => steps.max(FEWEST_RESTLESS_STEPS),
        };
        self.steps = 0;
        for party in 0..self.shares.parties.len() {
            self.level(party, 8 * SHIFTS);
        }
        while self.steps < steps && self.watch.look().is_ok() {
            let before = cost(self.shares);
            let (_, _, displeasure, _) = before;
            let is_restless = displeasure > (0, 0) && self.random.chance(0.5);
            self.steps += leanings.steps();
            let ruin = self.ruin(Choice::Roomiest);
            self.recreate(&ruin, Choice::Roomiest, if is_restless { RESTLESS_WHIM } else { WHIM });
            for &(party, _) in &ruin {
                self.level(party, SHIFTS);
            }
            if cost(self.shares) > before {
                self.restore(ruin);
            }
            let party = self.random.below(self.shares.parties.len());
            self.level(party, SHIFTS);
        }
    }

    fn search(&mut self, enough: usize, patience: usize) {
        let result = |shares: &Shares| (shares.unplaced, shares.pairs);
        let (mut best, mut best_pieces) = (result(self.shares), self.shares.pieces.clone());
        let (mut energy, mut meter) = (self.energy(), self.watch.meter());
        self.steps = 0;
        while best > (0, enough) && self.steps < patience && meter.add(1000).is_ok() {
            let ruin = self.ruin(Choice::Tightest);
            self.recreate(&ruin, Choice::Tightest, WHIM);
            if result(self.shares) < best {
                (best, self.steps) = (result(self.shares), 0);
                best_pieces.clone_from(&self.shares.pieces);
            }
            // Each leading zero is half as likely, which needs no `exp`.
            let luck = f64::from(self.random.bits().leading_zeros()) + self.random.fraction();
            match self.energy() {
                new if new <= energy + TEMPERATURE * luck => energy = new,
                _ => self.restore(ruin),
            }
        }
        self.restore(best_pieces.into_iter().enumerate().collect());
    }

    /// Free places are worth more in one room than scattered, since a split course may fit there.
    fn energy(&self) -> f64 {
        let shares = &*self.shares;
        let free = || (0..shares.loads.len()).map(|room| shares.free(room) as f64);
        let (total, squares) = (free().sum::<f64>(), free().map(|own| own * own).sum::<f64>());
        let unplaced = if shares.unplaced > 0 { 2.0 + shares.unplaced as f64 / 4.0 } else { 0.0 };
        shares.pairs as f64 + unplaced - squares / (total * total).max(1.0)
    }

    /// The sum of the fewest new rooms that each course would need if it were alone.
    fn least_pairs(&mut self) -> usize {
        let all = 0..self.shares.parties.len();
        let ruin: Ruin = all.clone().map(|party| (party, self.shares.take_all(party))).collect();
        let mut least = 0;
        for party in all {
            self.ask(party, &self.everybody(party));
            let (new, own): (Vec<_>, Vec<_>) =
                self.offers.iter().partition(|&&(_, room)| self.shares.is_new(party, room));
            let at_home: usize = own.iter().map(|&(taken, _)| taken).sum();
            self.offers = new;
            least += self.rooms_needed(self.shares.parties[party].size.saturating_sub(at_home));
        }
        self.restore(ruin);
        least
    }

    /// Sorts the offers, the largest first, and says how many of them it takes to place `count`.
    fn rooms_needed(&mut self, count: usize) -> usize {
        self.offers.sort_unstable_by_key(|&offer| Reverse(offer));
        let before = self.offers.iter().scan(0, |sum, &(taken, _)| {
            *sum += taken;
            Some(*sum - taken)
        });
        before.take_while(|&placed| placed < count).count()
    }

    fn incomplete(&self) -> Vec<usize> {
        let Shares { parties, pieces, .. } = &*self.shares;
        let placed = |party: usize| pieces[party].iter().map(Piece::size).sum::<usize>();
        (0..parties.len()).filter(|&party| placed(party) < parties[party].size).collect()
    }

    /// Large courses go first, and those who may be split at no cost last.
    fn rank(&self, party: usize) -> (bool, Reverse<usize>) {
        let party = &self.shares.parties[party];
        (party.course == NO_COURSE, Reverse(party.size))
    }

    fn everybody(&self, party: usize) -> Vec<usize> {
        self.shares.parties[party].cohorts.iter().map(|cohort| cohort.people.len()).collect()
    }

    /// Takes out one party, and some of those in its rooms and in a few others.
    fn ruin(&mut self, choice: Choice) -> Ruin {
        let incomplete = if self.shares.unplaced > 0 { self.incomplete() } else { Vec::new() };
        let (shares, random) = (&mut *self.shares, &mut *self.random);
        self.steps += shares.loads.len() + shares.parties.len() / 4;
        let first = if incomplete.is_empty() {
            let draws = if choice == Choice::Tightest { 1 + random.below(6) } else { 1 };
            let drawn = (0..draws).map(|_| random.below(shares.parties.len()));
            drawn.max_by_key(|&party| shares.pieces[party].len()).unwrap_or(0)
        } else {
            incomplete[random.below(incomplete.len())]
        };
        let mut rooms: Vec<usize> = shares.pieces[first].iter().map(|piece| piece.room).collect();
        rooms.extend((0..=random.below(3)).map(|_| random.below(shares.loads.len())));
        let there = rooms.iter().flat_map(|&room| &shares.loads[room].courses);
        let mut parties: Vec<usize> = there.map(|&(_, party)| party).collect();
        parties.extend((0..shares.parties.len()).filter(|&party| {
            shares.parties[party].course == NO_COURSE && choice == Choice::Tightest
        }));
        parties.sort_unstable();
        parties.dedup();
        parties.retain(|&party| party != first);
        random.shuffle(&mut parties);
        parties
            .truncate(1 + random.below(if choice == Choice::Tightest { MOST_RUINED } else { 3 }));
        parties.push(first);
        match random.below(4) {
            0 => random.shuffle(&mut parties),
            1 => parties.reverse(),
            _ => parties.sort_by_key(|&party| self.rank(party)),
        }
        parties.into_iter().map(|party| (party, self.shares.take_all(party))).collect()
    }

    fn recreate(&mut self, ruin: &Ruin, choice: Choice, whim: f64) {
        for &(party, _) in ruin {
            self.insert(party, choice, whim);
        }
    }

    fn restore(&mut self, ruin: Ruin) {
        for &(party, _) in &ruin {
            self.shares.take_all(party);
        }
        for (party, pieces) in ruin {
            for piece in pieces {
                self.shares.add(party, piece);
            }
        }
    }

    /// Asks each room that has none of `party` how many of those `wanted` it would take.
    fn ask(&mut self, party: usize, wanted: &[usize]) {
        self.offers.clear();
        self.steps += self.shares.loads.len();
        for room in 0..self.shares.loads.len() {
            if self.shares.free(room) > 0
                && self.shares.pieces[party].iter().all(|piece| piece.room != room)
                && let taken @ 1.. = self.shares.offer(party, room, wanted, &mut self.counts)
            {
                self.offers.push((taken, room));
            }
        }
    }

    /// Places as many of `party` as it can, in as few new rooms.
    fn insert(&mut self, party: usize, choice: Choice, whim: f64) {
        let (mut left, mut count) = (self.everybody(party), self.shares.parties[party].size);
        while count > 0 {
            self.ask(party, &left);
            let Some(room) = self.choose(party, count, choice, whim) else { return };
            let mut counts = Vec::new();
            count -= self.shares.offer(party, room, &left, &mut counts);
            for (left, taken) in left.iter_mut().zip(&counts) {
                *left -= taken;
            }
            self.shares.add(party, Piece { room, counts });
        }
    }

    /// The offer to take next, when `count` are still to be placed.
    fn choose(&mut self, party: usize, count: usize, choice: Choice, whim: f64) -> Option<usize> {
        let shares = &*self.shares;
        if self.offers.iter().any(|&(_, room)| !shares.is_new(party, room)) {
            self.offers.retain(|&(_, room)| !shares.is_new(party, room));
        }
        if self.offers.iter().any(|&(taken, _)| taken == count) {
            self.offers.retain(|&(taken, _)| taken == count);
            if self.random.chance(whim) {
                return Some(self.offers[self.random.below(self.offers.len())].1);
            }
            let rank = |&room: &usize| match choice {
                Choice::Tightest => shares.free(room) as u64,
                Choice::Roomiest => {
                    let (hall, load) = (&shares.halls[room], shares.loads[room].total);
                    (((hall.fixed + load + count) as u64) << 20)
                        / (hall.fixed + hall.order.len()) as u64
                }
            };
            return self.offers.iter().map(|&(_, room)| room).min_by_key(rank);
        }
        // Any room will do that leaves the rest to as few rooms as the largest offer does.
        let needed = self.rooms_needed(count).checked_sub(1)?;
        let by_others: usize = self.offers[..needed].iter().map(|&(taken, _)| taken).sum();
        let as_good = self.offers.partition_point(|&(taken, _)| by_others + taken >= count);
        let choices =
            if self.random.chance((4.0 * whim).min(1.0)) { as_good.max(needed + 1) } else { 1 };
        Some(self.offers[self.random.below(choices)].1)
    }

    /// Shifts people between the rooms of `party` where that lessens the crowding. Those without a
    /// course may go to any room.
    fn level(&mut self, party: usize, shifts: usize) {
        let (shares, random) = (&mut *self.shares, &mut *self.random);
        let is_free = shares.parties[party].course == NO_COURSE;
        for _ in 0..if is_free { shifts * shares.loads.len().min(64) / 4 } else { shifts } {
            let pieces = &shares.pieces[party];
            if pieces.len() < if is_free { 1 } else { 2 } {
                return;
            }
            self.steps += 10;
            let [from, to] = [(); 2].map(|()| pieces[random.below(pieces.len())].room);
            let to = if is_free { random.below(shares.loads.len()) } else { to };
            if from == to {
                continue;
            }
            let before = shares.crowding(from) + shares.crowding(to);
            let old = [from, to].map(|room| shares.take(party, room));
            let [mut giver, mut taker] = old.clone();
            let cohort = random.below(giver.counts.len());
            let amount = giver.counts[cohort].min(1 << (random.below(4) * random.below(3)));
            giver.counts[cohort] -= amount;
            taker.counts[cohort] += amount;
            if shares.offer(party, to, &taker.counts, &mut self.counts) == taker.size() {
                shares.add(party, giver);
                shares.add(party, taker);
                if shares.crowding(from) + shares.crowding(to) < before {
                    continue;
                }
            }
            for piece in old {
                shares.take(party, piece.room);
                shares.add(party, piece);
            }
        }
    }
}
