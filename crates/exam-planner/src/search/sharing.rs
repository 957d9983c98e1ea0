//! Shares given slots out among the groups, for the greatest gain and within the rooms' limits.
//!
//! This is a transportation problem: students flow from their group to a kind of slot and on to a
//! room. Where the flow falls short, its dual says why, as a [`Quota`] that every better set of
//! slots must meet. Such a quota is known as a Benders cut.

use super::flow::{Network, UNLIMITED};
use super::problem::{Claim, GroupSeat, Problem};

/// One gain outweighs every preference for earlier tiers.
const GAIN_COST: i64 = -(1 << 24);
const SOURCE: usize = 0;
const SINK: usize = 1;

/// The weights of the slots taken must add up to the demand.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Quota {
    /// For each kind of slot.
    pub weights: Vec<u32>,
    pub demand: i64,
    /// Whether the least gain is to be added to the demand.
    pub counts_gain: bool,
}

impl From<&Claim> for Quota {
    fn from(claim: &Claim) -> Self {
        let weights = claim.kinds.iter().map(|&is_claimed| u32::from(is_claimed)).collect();
        Self { weights, demand: claim.demand as i64, counts_gain: false }
    }
}

pub(crate) struct Sharing<'a> {
    problem: &'a Problem<'a>,
    network: Network,
    /// As many as can be seated.
    pub seats: Vec<GroupSeat>,
}

/// Seats as many as possible, then gains the most, and then uses the earlier `tiers` of slots.
/// No slot may be listed twice.
pub(crate) fn share<'a>(problem: &'a Problem, tiers: &[&[usize]]) -> Sharing<'a> {
    let nodes = Nodes::of(problem);
    let mut network = Network::new(nodes.room(problem.limits.len()));
    let mut offered = vec![vec![Vec::new(); tiers.len()]; problem.kinds.room.len()];
    for (tier, slots) in tiers.iter().enumerate() {
        for &slot in *slots {
            offered[problem.kind(slot)][tier].push(slot);
        }
    }
    for group in problem.live_groups() {
        network.add(SOURCE, nodes.group(group), problem.groups[group].size as i64, 0);
    }
    let mut takers = Vec::new();
    for (kind, tiers) in offered.iter().enumerate() {
        if tiers.iter().all(Vec::is_empty) {
            continue;
        }
        let room = nodes.room(problem.kinds.room[kind]);
        for (tier, slots) in tiers.iter().enumerate() {
            network.add(nodes.kind(kind), room, slots.len() as i64, tier as i64);
        }
        for group in problem.live_groups() {
            if let Some(gain) = problem.groups[group].gains[kind] {
                let cost = GAIN_COST * i64::from(gain);
                let arc = network.add(nodes.group(group), nodes.kind(kind), UNLIMITED, cost);
                takers.push((kind, group, arc));
            }
        }
    }
    for (room, &limit) in problem.limits.iter().enumerate() {
        network.add(nodes.room(room), SINK, limit.min(problem.demand() + 1) as i64, 0);
    }
    network.send(SOURCE, SINK);

    let mut left: Vec<_> = offered.iter().map(|tiers| tiers.iter().flatten()).collect();
    let mut seats = Vec::new();
    for (kind, group, arc) in takers {
        let slots = left[kind].by_ref().take(network.flow(arc));
        seats.extend(slots.map(|&slot| GroupSeat { group, slot }));
    }
    Sharing { problem, network, seats }
}

impl Sharing<'_> {
    pub(crate) fn is_complete(&self) -> bool {
        self.seats.len() == self.problem.demand()
    }

    /// Everybody's seat, if everybody has one and they gain enough.
    pub(crate) fn solution(self) -> Option<Vec<GroupSeat>> {
        let is_enough = self.problem.total_gain(&self.seats) >= self.problem.least_gain;
        (self.is_complete() && is_enough).then_some(self.seats)
    }

    /// If some are left over: groups that together accept too few of the slots.
    pub(super) fn rivals(&self) -> Vec<usize> {
        let (nodes, reached) = (Nodes::of(self.problem), self.network.distances(SOURCE));
        self.problem.live_groups().filter(|&group| reached[nodes.group(group)].is_some()).collect()
    }

    /// A quota that every solution meets, and that these slots miss unless they are one. It holds
    /// only for a sharing of one tier.
    pub(super) fn cut(&self) -> Quota {
        if self.is_complete() { self.gain_cut() } else { self.minimum_cut() }
    }

    /// The rivals fill some rooms to their limits, and need slots elsewhere for the rest.
    fn minimum_cut(&self) -> Quota {
        let (problem, reached) = (self.problem, self.network.distances(SOURCE));
        let is_full = |room: usize| reached[Nodes::of(problem).room(room)].is_some();
        let mut quota = Quota::from(&problem.claim(&self.rivals()));
        for (weight, &room) in quota.weights.iter_mut().zip(&problem.kinds.room) {
            *weight *= u32::from(!is_full(room));
        }
        let full = (0..problem.limits.len()).filter(|&room| is_full(room));
        quota.demand -= full.map(|room| problem.limits[room] as i64).sum::<i64>();
        quota
    }

    /// Put any price on a place in each group and in each room. A seating then gains at most those
    /// prices, and for each slot the most by which some group's gain exceeds them. The flow's node
    /// potentials are the prices at which this bound is exact for these slots.
    fn gain_cut(&self) -> Quota {
        let (problem, nodes) = (self.problem, Nodes::of(self.problem));
        let potentials = self.network.distances(SINK);
        let price = |node: usize| potentials[node].unwrap_or(0) / -GAIN_COST;
        let group_price = |group| price(nodes.group(group));
        let room_price = |room| (-price(nodes.room(room))).max(0);
        let weights = problem.kinds.room.iter().enumerate().map(|(kind, &room)| {
            let surplus = problem.live_groups().filter_map(|group| {
                Some(i64::from(problem.groups[group].gains[kind]?) - group_price(group))
            });
            (surplus.max().unwrap_or(0) - room_price(room)).max(0) as u32
        });
        let groups = problem
            .live_groups()
            .map(|group| group_price(group) * problem.groups[group].size as i64);
        let rooms = (problem.limits.iter().enumerate())
            .map(|(room, &limit)| room_price(room) * limit.min(problem.demand() + 1) as i64);
        Quota {
            weights: weights.collect(),
            demand: -groups.chain(rooms).sum::<i64>(),
            counts_gain: true,
        }
    }
}

/// The numbers of the network's nodes: after the source and the sink come groups, kinds and rooms.
#[derive(Clone, Copy)]
struct Nodes {
    groups: usize,
    kinds: usize,
}

impl Nodes {
    fn of(problem: &Problem) -> Self {
        Self { groups: problem.groups.len(), kinds: problem.kinds.room.len() }
    }

    fn group(self, group: usize) -> usize {
        SINK + 1 + group
    }

    fn kind(self, kind: usize) -> usize {
        self.group(self.groups) + kind
    }

    fn room(self, room: usize) -> usize {
        self.kind(self.kinds) + room
    }
}
