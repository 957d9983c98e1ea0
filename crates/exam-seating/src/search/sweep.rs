//! The row-mask DP, carried over to one seat at a time.
//!
//! After some seats are decided, all that matters for the rest is which of the next seats are
//! ruled out. That set is the state, and plans that reach the same state merge, keeping the best.
//!
//! ```text
//! o . o . . o      decided
//! . . . # # #      state: the ruled-out seats `#` from the cursor on
//! _ _ _ _ _ _
//! ```

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use grid_core::Size;

use super::trail::{Step, Trail};
use crate::conflicts::Conflicts;
use crate::seating::Seat;
use crate::watch::{Expired, Watch};

/// The most words in the states of one layer, for a sweep and for one that holds a permit.
const LIGHT_WORDS: usize = 1 << 15;
const HEAVY_WORDS: usize = 1 << 22;

/// Only this many sweeps at a time may be heavy, which keeps any number of threads under 2 GB.
static PERMITS: [Mutex<()>; 2] = [const { Mutex::new(()) }; 2];

/// What a sweep goes through one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Rows,
    Columns,
}

pub(super) enum Failure {
    TooHard,
    Expired,
}

impl From<Expired> for Failure {
    fn from(_: Expired) -> Self {
        Self::Expired
    }
}

impl Axis {
    /// `seat` as if the sweep went through rows. Applied twice, it changes nothing.
    pub(super) fn orient(self, seat: Seat) -> Seat {
        if self == Self::Rows { seat } else { Seat { row: seat.col, col: seat.row } }
    }

    /// The rule's reach along the sweep as `height`, and across it as `width`.
    pub(super) fn reach(self, conflicts: &Conflicts) -> Size {
        let Size { height, width } = conflicts.reach;
        if self == Self::Rows { conflicts.reach } else { Size::new(width, height) }
    }

    /// Both axes, ordered by an estimate of their states: a student fills `width + 1` lanes of
    /// the frontier, at one of `height` depths.
    pub(super) fn cheaper_first(seats: &[Seat], conflicts: &Conflicts) -> [Self; 2] {
        let (_, size) = bounds(seats);
        let states = |axis: Self, lanes: usize| {
            let reach = axis.reach(conflicts);
            let mut ways = vec![1.0; reach.width + 1];
            for lane in 0..lanes.min(1000) {
                ways.push(ways[lane + reach.width] + ways[lane] * reach.height as f64);
            }
            (ways[ways.len() - 1], lanes)
        };
        match states(Self::Rows, size.width) <= states(Self::Columns, size.height) {
            true => [Self::Rows, Self::Columns],
            false => [Self::Columns, Self::Rows],
        }
    }
}

/// The top left corner and the size of the box around `seats`, which are in reading order.
pub(super) fn bounds(seats: &[Seat]) -> (Seat, Size) {
    let (left, right) = seats
        .iter()
        .fold((u32::MAX, 0), |(left, right), seat| (left.min(seat.col), right.max(seat.col)));
    let (top, bottom) = (seats[0].row, seats[seats.len() - 1].row);
    (
        Seat { row: top, col: left },
        Size::new((bottom - top + 1) as usize, (right - left + 1) as usize),
    )
}

/// A best plan for `seats`, which are in reading order, unless it needs over `budget` steps.
pub(super) fn best_plan(
    seats: &[Seat],
    axis: Axis,
    conflicts: &Conflicts,
    budget: usize,
    watch: &Watch,
) -> Result<Vec<Seat>, Failure> {
    let mut order = seats.to_vec();
    if axis == Axis::Columns {
        order.sort_by_key(|seat| seat.col);
    }
    let reach = axis.reach(conflicts);
    let (mut end, mut span) = (0, 0);
    for (index, &seat) in order.iter().enumerate() {
        let Seat { row, col } = axis.orient(seat);
        let furthest = Seat { row: row + reach.height as u32, col: col + reach.width as u32 };
        end += order[end..].iter().take_while(|&&later| axis.orient(later) <= furthest).count();
        span = span.max(end - index);
    }
    let sweep = Sweep { order: &order, span, conflicts, budget, watch };
    match span.div_ceil(64) {
        ..=1 => sweep.run::<1>(),
        2 => sweep.run::<2>(),
        3..=4 => sweep.run::<4>(),
        5..=16 => sweep.run::<16>(),
        _ => Err(Failure::TooHard),
    }
}

struct Sweep<'a> {
    order: &'a [Seat],
    /// Conflicting seats are fewer than this many places apart in `order`.
    span: usize,
    conflicts: &'a Conflicts,
    budget: usize,
    watch: &'a Watch<'a>,
}

/// A state, and the best plan that reaches it.
#[derive(Clone, Copy)]
struct Entry<const WORDS: usize> {
    /// The ruled-out seats, from the cursor at the top bit of the first word onwards.
    ruled_out: [u64; WORDS],
    students: u32,
    last: Step,
}

impl<const WORDS: usize> Entry<WORDS> {
    /// The same plan with the cursor one seat on.
    #[inline]
    fn moved_on(self) -> Self {
        let bits = self.ruled_out;
        let shifted =
            |word: usize| bits[word] << 1 | bits.get(word + 1).map_or(0, |next| next >> 63);
        Self { ruled_out: std::array::from_fn(shifted), ..self }
    }
}

impl Sweep<'_> {
    fn run<const WORDS: usize>(&self) -> Result<Vec<Seat>, Failure> {
        let mut layer = vec![Entry { ruled_out: [0; WORDS], students: 0, last: Step::NONE }];
        let (mut skipping, mut taking) = (Vec::new(), Vec::new());
        let (mut trail, mut meter, mut permit) = (Trail::default(), self.watch.meter(), None);
        // A layer far above the average that the budget allows shows early that it cannot last.
        let most_states =
            (self.budget / self.order.len().max(1)).saturating_mul(8).min(HEAVY_WORDS / WORDS);

        for index in 0..self.order.len() {
            if layer.len() > most_states || meter.steps > self.budget {
                return Err(Failure::TooHard);
            }
            if layer.len() * WORDS > LIGHT_WORDS && permit.is_none() {
                permit = Some(wait_for_permit(self.watch)?);
            }
            meter.add(self.span / 4 + layer.len() * WORDS.div_ceil(2))?;

            // Layers are sorted, so the states in which this seat is open come first.
            let (open, closed) =
                layer.split_at(layer.partition_point(|entry| entry.ruled_out[0] >> 63 == 0));
            let conflicting = self.ruled_out_by::<WORDS>(index);
            let with_student = |entry: &Entry<WORDS>| {
                std::array::from_fn(|word| entry.ruled_out[word] | conflicting[word])
            };
            taking.clear();
            taking.extend(open.iter().map(|entry| {
                Entry { ruled_out: with_student(entry), students: entry.students + 1, ..*entry }
                    .moved_on()
            }));
            taking.sort_by_key(|entry| entry.ruled_out);
            taking.dedup_by(keep_better);
            taking.iter_mut().for_each(|entry| entry.last = trail.add(entry.last, index));

            merge(
                open.iter().map(|entry| entry.moved_on()),
                closed.iter().map(|entry| entry.moved_on()),
                &mut skipping,
            );
            merge(skipping.iter().copied(), taking.iter().copied(), &mut layer);
            if trail.is_cluttered() {
                trail.compact(
                    &mut layer.iter_mut().map(|entry| &mut entry.last).collect::<Vec<_>>(),
                );
            }
        }
        Ok(trail.seats(layer[0].last).map(|index| self.order[index]).collect())
    }

    fn ruled_out_by<const WORDS: usize>(&self, index: usize) -> [u64; WORDS] {
        let mut bits = [0; WORDS];
        for (ahead, &later) in self.order[index..].iter().take(self.span).enumerate() {
            let is_conflict = self.conflicts.between(self.order[index].into(), later.into());
            bits[ahead / 64] |= u64::from(is_conflict) << (63 - ahead % 64);
        }
        bits
    }
}

/// If the two have one state, leaves the better plan in `kept` and returns true.
#[inline]
fn keep_better<const WORDS: usize>(other: &mut Entry<WORDS>, kept: &mut Entry<WORDS>) -> bool {
    let is_same = other.ruled_out == kept.ruled_out;
    if is_same && other.students > kept.students {
        *kept = *other;
    }
    is_same
}

/// Merges two sorted layers. Unlike a hash table, this goes through memory in order.
#[inline]
fn merge<const WORDS: usize>(
    first: impl Iterator<Item = Entry<WORDS>>,
    mut second: impl Iterator<Item = Entry<WORDS>>,
    merged: &mut Vec<Entry<WORDS>>,
) {
    merged.clear();
    let mut waiting = second.next();
    for mut entry in first {
        while let Some(mut other) = waiting.filter(|other| other.ruled_out <= entry.ruled_out) {
            if !keep_better(&mut other, &mut entry) {
                merged.push(other);
            }
            waiting = second.next();
        }
        merged.push(entry);
    }
    merged.extend(waiting.into_iter().chain(second));
}

fn wait_for_permit(watch: &Watch) -> Result<MutexGuard<'static, ()>, Expired> {
    loop {
        for permit in &PERMITS {
            match permit.try_lock() {
                Ok(guard) => return Ok(guard),
                Err(TryLockError::Poisoned(guard)) => return Ok(guard.into_inner()),
                Err(TryLockError::WouldBlock) => {}
            }
        }
        watch.look()?;
        std::thread::sleep(Duration::from_millis(1));
    }
}
