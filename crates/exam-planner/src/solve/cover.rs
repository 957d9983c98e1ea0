//! The fewest rooms, and of those the ones with the fewest seats, whose supplies meet every demand.
//! Known as a multidimensional covering knapsack, and solved by branch and bound, largest first.

use std::cmp::Reverse;

/// Past this many steps the best set so far is taken.
const MOST_STEPS: usize = 3_000_000;

#[derive(Clone)]
pub(super) struct Cover {
    seats: Vec<usize>,
    /// What is still demanded once the needed rooms are in. The first is the whole class.
    demands: Vec<i64>,
    /// For each demand, what each room supplies.
    supplies: Vec<Vec<usize>>,
    is_needed: Vec<bool>,
    /// The other rooms, those that hold most first.
    order: Vec<usize>,
    ruled_out: Vec<Vec<bool>>,
}

/// What the rooms from some place in the order onwards offer.
#[derive(Clone)]
struct Rest {
    /// For each demand: their total supply, and the largest of one room.
    supplies: Vec<(i64, i64)>,
    fewest_seats: usize,
    fewest_seats_per_place: f64,
}

impl Cover {
    pub(super) fn new(
        seats: Vec<usize>,
        claims: Vec<(usize, Vec<usize>)>,
        mut is_needed: Vec<bool>,
    ) -> Self {
        for (demand, supplies) in &claims {
            let total: usize = supplies.iter().sum();
            for (is, own) in is_needed.iter_mut().zip(supplies) {
                *is |= total - own < *demand;
            }
        }
        let demands = claims.iter().map(|(demand, supplies)| {
            let given = supplies.iter().zip(&is_needed).filter(|(_, is_needed)| **is_needed);
            *demand as i64 - given.map(|(&supply, _)| supply as i64).sum::<i64>()
        });
        let demands = demands.collect();
        let supplies: Vec<Vec<usize>> = claims.into_iter().map(|(_, supplies)| supplies).collect();
        let mut order: Vec<usize> = (0..seats.len()).filter(|&room| !is_needed[room]).collect();
        order.sort_by_key(|&room| (Reverse(supplies[0][room]), seats[room]));
        Self { seats, demands, supplies, is_needed, order, ruled_out: Vec::new() }
    }

    /// Neither this set of rooms nor any part of it will be offered again.
    pub(super) fn rule_out(&mut self, rooms: Vec<bool>) {
        self.ruled_out.push(rooms);
    }

    /// `rooms` and the largest other, with `false` since that need not be the cheapest.
    pub(super) fn with_one_more(&self, rooms: &[bool]) -> Option<(Vec<bool>, bool)> {
        let mut rooms = rooms.to_vec();
        let largest = *self.order.iter().find(|&&room| !rooms[room])?;
        rooms[largest] = true;
        Some((rooms, false))
    }

    /// The cheapest set that is not ruled out, and whether it is proved to be that.
    pub(super) fn cheapest(&self) -> Option<(Vec<bool>, bool)> {
        let rests = self.rests();
        let (mut missing, mut seats) = (self.demands.clone(), 0);
        let (mut chosen, mut next) = (Vec::<usize>::new(), 0);
        let (mut best, mut best_cost) = (None, (usize::MAX, 0));
        let mut steps = 0..MOST_STEPS / (1 + missing.len() / 8);
        while steps.next().is_some() || best.is_none() {
            let rooms = || chosen.iter().map(|&place| self.order[place]);
            let is_covered = missing.iter().all(|&missing| missing <= 0)
                && !self.ruled_out.iter().any(|set| rooms().all(|room| set[room]));
            if is_covered && (chosen.len(), seats) < best_cost {
                (best, best_cost) = (Some(rooms().collect::<Vec<_>>()), (chosen.len(), seats));
            }
            let least = self.least_more(&rests, next, &missing).filter(|_| !is_covered);
            let (place, sign) = match least {
                Some((rooms, more)) if (chosen.len() + rooms, seats + more) < best_cost => {
                    let supplies = self.supplies.iter().map(|supplies| supplies[self.order[next]]);
                    let helps =
                        supplies.zip(&missing).any(|(supply, &missing)| supply > 0 && missing > 0);
                    if !helps && self.ruled_out.is_empty() {
                        next += 1;
                        continue;
                    }
                    chosen.push(next);
                    (next, 1)
                }
                _ => match chosen.pop() {
                    Some(last) => (last, -1),
                    None => break,
                },
            };
            let room = self.order[place];
            for (own, by) in missing.iter_mut().zip(&self.supplies) {
                *own -= sign * by[room] as i64;
            }
            seats = seats.wrapping_add_signed(sign as isize * self.seats[room] as isize);
            next = place + 1;
        }
        let mut rooms = self.is_needed.clone();
        for room in best? {
            rooms[room] = true;
        }
        Some((rooms, !steps.is_empty()))
    }

    /// The least rooms and seats that must still be added from `next` onwards, if they can suffice.
    fn least_more(&self, rests: &[Rest], next: usize, missing: &[i64]) -> Option<(usize, usize)> {
        let rest = rests[..self.order.len()].get(next)?;
        let mut rooms = 1;
        for (&missing, &(total, largest)) in missing.iter().zip(&rest.supplies) {
            if missing > total {
                return None;
            }
            rooms = rooms.max((missing.max(0) as usize).div_ceil(largest.max(1) as usize));
        }
        // The rooms are sorted by the first supply, so for that one the count is exact.
        let supplied_before = |later: &Rest| rest.supplies[0].0 - later.supplies[0].0;
        rooms =
            rooms.max(rests[next..].partition_point(|later| supplied_before(later) < missing[0]));
        let by_places = (missing[0].max(0) as f64 * rest.fewest_seats_per_place) as usize;
        Some((rooms, by_places.max(rooms * rest.fewest_seats)))
    }

    /// One for each place in the order, and one for its end.
    fn rests(&self) -> Vec<Rest> {
        let mut rest = Rest {
            supplies: vec![(0, 0); self.demands.len()],
            fewest_seats: usize::MAX,
            fewest_seats_per_place: f64::MAX,
        };
        let mut rests = vec![rest.clone()];
        for &room in self.order.iter().rev() {
            for ((total, largest), supplies) in rest.supplies.iter_mut().zip(&self.supplies) {
                *total += supplies[room] as i64;
                *largest = (*largest).max(supplies[room] as i64);
            }
            let per_place = self.seats[room] as f64 / self.supplies[0][room].max(1) as f64;
            rest.fewest_seats = rest.fewest_seats.min(self.seats[room]);
            rest.fewest_seats_per_place = rest.fewest_seats_per_place.min(per_place);
            rests.push(rest.clone());
        }
        rests.reverse();
        rests
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Random;

    use super::*;

    #[test]
    fn the_cheapest_cover_is_the_cheapest_of_all_subsets() {
        for seed in 0..300 {
            let random = &mut Random::new(seed);
            let seats: Vec<usize> = (0..8).map(|_| 1 + random.below(60)).collect();
            let claims = [1, 6].map(|rarity| {
                let supplies: Vec<_> =
                    seats.iter().map(|&own| random.below(own / rarity + 1)).collect();
                (random.below(supplies.iter().sum::<usize>() + 1), supplies)
            });
            let sum = |set: &[bool], of: &[usize]| -> usize {
                of.iter().zip(set).filter(|(_, is_in)| **is_in).map(|(value, _)| value).sum()
            };
            let cost = |set: &[bool]| (sum(set, &[1; 8]), sum(set, &seats));
            let mut sets: Vec<Vec<bool>> =
                (0..256).map(|bits| (0..8).map(|room| bits >> room & 1 == 1).collect()).collect();
            sets.retain(|set| {
                claims.iter().all(|(demand, supplies)| sum(set, supplies) >= *demand)
            });
            let mut cover = Cover::new(seats.clone(), claims.into(), vec![false; 8]);
            for _ in 0..3 {
                let found = cover.cheapest().map(|(set, _)| set);
                assert_eq!(
                    found.as_deref().map(cost),
                    sets.iter().map(|set| cost(set)).min(),
                    "{seed}"
                );
                let Some(found) = found else { break };
                sets.retain(|set| set.iter().zip(&found).any(|(&own, &other)| own && !other));
                cover.rule_out(found);
            }
        }
    }
}
