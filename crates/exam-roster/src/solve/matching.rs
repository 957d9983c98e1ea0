//! Shares seats out among the groups. Taking students one at a time can wrongly fail, so a seat
//! that only full groups accept starts a chain: a member of such a group moves to it, and the
//! seat that they leave goes to another group, until a group with room is reached.

use super::{Place, Puzzle};

/// As many members as possible on seats that they accept.
pub(super) struct Matching<'a> {
    puzzle: &'a Puzzle,
    seats_of: Vec<Vec<usize>>,
    /// Groups from which no chain leads to a group with room. That never changes back.
    is_stuck: Vec<bool>,
}

impl<'a> Matching<'a> {
    /// Uses as many of the earlier `seats` as it can. None may be listed twice.
    pub(super) fn new(puzzle: &'a Puzzle, seats: impl IntoIterator<Item = usize>) -> Self {
        let mut matching = Self {
            puzzle,
            seats_of: vec![Vec::new(); puzzle.groups.len()],
            is_stuck: puzzle.groups.iter().map(|group| group.size == 0).collect(),
        };
        seats.into_iter().for_each(|seat| matching.offer(seat));
        matching
    }

    fn has_room(&self, group: usize) -> bool {
        self.seats_of[group].len() < self.puzzle.groups[group].size
    }

    fn offer(&mut self, seat: usize) {
        /// `group` takes `seat`, which is the given member of an earlier link's group.
        struct Link {
            group: usize,
            seat: usize,
            from: Option<(usize, usize)>,
        }
        let groups = &self.puzzle.groups;
        let mut is_seen = self.is_stuck.clone();
        let mut chain: Vec<Link> = Vec::new();
        // Groups with needs come first, which keeps most chains one link long.
        let mut extend = |chain: &mut Vec<Link>, seat: usize, from| {
            (0..groups.len()).rev().any(|group| {
                if is_seen[group] || !groups[group].accepts[seat] {
                    return false;
                }
                is_seen[group] = true;
                chain.push(Link { group, seat, from });
                self.has_room(group)
            })
        };
        let mut is_found = extend(&mut chain, seat, None);
        let mut next = 0;
        while !is_found && next < chain.len() {
            let mut members = self.seats_of[chain[next].group].iter().enumerate();
            is_found =
                members.any(|(member, &seat)| extend(&mut chain, seat, Some((next, member))));
            next += 1;
        }
        let Some(mut link) = chain.last().filter(|_| is_found) else {
            return chain.iter().for_each(|link| self.is_stuck[link.group] = true);
        };
        self.seats_of[link.group].push(link.seat);
        while let Some((earlier, member)) = link.from {
            link = &chain[earlier];
            self.seats_of[link.group][member] = link.seat;
        }
    }

    /// Everybody's place, or else some groups that together accept too few of the seats.
    pub(super) fn complete(&self) -> Result<Vec<Place>, Vec<usize>> {
        let Some(short) = self.puzzle.live_groups().find(|&group| self.has_room(group)) else {
            return Ok(self.places());
        };
        let mut rivals = vec![short];
        let mut next = 0;
        while let Some(&group) = rivals.get(next) {
            let accepts = &self.puzzle.groups[group].accepts;
            for (other, seats) in self.seats_of.iter().enumerate() {
                if !rivals.contains(&other) && seats.iter().any(|&seat| accepts[seat]) {
                    rivals.push(other);
                }
            }
            next += 1;
        }
        Err(rivals)
    }

    /// The places of those who have one.
    pub(super) fn places(&self) -> Vec<Place> {
        let places = self.seats_of.iter().enumerate().flat_map(|(group, seats)| {
            seats.iter().map(move |&seat| Place { group, spot: self.puzzle.open[seat] })
        });
        places.collect()
    }
}
