//! Sorts the students who have no fixed seat into groups that ask for the same.

use std::collections::BTreeMap;

use exam_seating::Rule;

use super::wishes::Wishes;
use super::{AssignError, refusal};
use crate::error::{InputError, InputErrorKind as Kind};
use crate::hall::MAX_SEATS;
use crate::solve::{Group, Puzzle, Spot};
use crate::wording::quoted;
use crate::{Hall, Roster};

const MAX_GROUPS: usize = 500;
/// The most pairs of seats that the rule may join, over all halls.
const MAX_PAIRS: usize = 25_000_000;

/// What the members of a group ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Request<'a> {
    pub hall: Option<usize>,
    pub needs: &'a [String],
}

pub(super) struct Groups<'a> {
    pub halls: &'a [Hall],
    pub roster: &'a Roster,
    pub wishes: &'a Wishes,
    pub puzzle: Puzzle,
    /// For each of the puzzle's groups.
    pub requests: Vec<Request<'a>>,
    pub members: Vec<Vec<usize>>,
    /// The student on each of the puzzle's fixed seats.
    pub holders: Vec<usize>,
}

impl<'a> Groups<'a> {
    pub(super) fn new(
        halls: &'a [Hall],
        roster: &'a Roster,
        wishes: &'a Wishes,
    ) -> Result<Self, AssignError> {
        // The empty request sorts first, as `Puzzle::ANYWHERE` must.
        let mut by_request = BTreeMap::from([(Request::default(), Vec::new())]);
        let mut fixed = Vec::new();
        for (student, wish) in wishes.0.iter().enumerate() {
            let hall = wish.hall.filter(|_| halls.len() > 1);
            match wish.fixed {
                Some(seat) => fixed.push((seat.spot, student)),
                None => by_request
                    .entry(Request { hall, needs: roster.students()[student].needs() })
                    .or_default()
                    .push(student),
            }
            if by_request.len() > MAX_GROUPS {
                let message =
                    format!("the roster is past the limit of {MAX_GROUPS} different sets of needs");
                return Err(roster
                    .error(Kind::TooLarge, student, roster.columns.needs, message)
                    .into());
            }
        }
        fixed.sort_unstable();
        let (fixed, holders): (Vec<Spot>, Vec<usize>) = fixed.into_iter().unzip();
        let mut open = open_spots(halls);
        open.retain(|spot| fixed.binary_search(spot).is_err());
        let seats: Vec<_> =
            open.iter().map(|spot| (spot.hall, halls[spot.hall].seat_at(spot.at))).collect();
        let groups = by_request.iter().map(|(request, members)| {
            let accepts = seats.iter().map(|(hall, seat)| {
                request.hall.is_none_or(|own| own == *hall)
                    && request.needs.iter().all(|need| seat.has(need))
            });
            Group { size: members.len(), accepts: accepts.collect() }
        });
        let puzzle = Puzzle { groups: groups.collect(), open, fixed };
        let (requests, members) = by_request.into_iter().unzip();
        let groups = Self { halls, roster, wishes, puzzle, requests, members, holders };
        refusal::check_fixed_seats(&groups)?;
        Ok(groups)
    }
}

/// The seats that may be handed out, sorted.
pub(super) fn open_spots(halls: &[Hall]) -> Vec<Spot> {
    let spots = halls.iter().zip(0..).flat_map(|(own, hall)| {
        own.open_seats().map(move |seat| Spot { hall, at: seat.position() })
    });
    spots.collect()
}

pub(super) fn check_halls(halls: &[Hall], rule: &Rule) -> Result<(), InputError> {
    let (mut seats, mut pairs) = (0, 0);
    let mut named = BTreeMap::new();
    for hall in halls {
        let error = |kind, message: String| Err(InputError::new(kind, &hall.origin, message));
        if let Some(other) = named.insert(hall.name(), &hall.origin) {
            let repeated = error(
                Kind::Repeated,
                format!("{other} already has a room called {}", quoted(hall.name())),
            );
            return repeated.map_err(|error| error.with_hint("rename one of the files or sheets"));
        }
        let own = hall.seats().len();
        (seats, pairs) = (seats + own, pairs + own * rule.offsets().len().min(own / 2));
        if seats > MAX_SEATS {
            return error(
                Kind::TooLarge,
                format!("the rooms are past the limit of {MAX_SEATS} seats in all"),
            );
        }
        if pairs > MAX_PAIRS {
            return error(
                Kind::TooLarge,
                format!("the rule reaches past the limit of {MAX_PAIRS} pairs of seats"),
            );
        }
    }
    Ok(())
}
