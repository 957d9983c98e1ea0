//! What the choice of a course's rooms means for partners and wishes. These are estimates by numbers,
//! which leave the walk something to work with, since it gives no course a new room.

use std::collections::BTreeMap;

use super::shares::{Party, Shares};
use super::sitting::Sitting;

/// Where a partner is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Whereabouts {
    WithParty(usize),
    FixedIn(usize),
}

/// Those who ask for the same, and like some seats better than others.
struct Wishers {
    /// Each party that has some, and how many.
    parties: BTreeMap<usize, usize>,
    /// For each room, its best seats for them.
    offers: Vec<Offer>,
    /// The most wishes that any seat meets, beyond those that every seat does.
    most: usize,
}

#[derive(Clone, Copy, Default)]
struct Offer {
    wishes_met: usize,
    seats: usize,
}

#[derive(Default)]
pub(super) struct Leanings {
    /// For a party and a place outside it, how many pairs of partners they have.
    partners: BTreeMap<(usize, Whereabouts), usize>,
    wishers: Vec<Wishers>,
}

impl Leanings {
    /// `partners` has a list for each person.
    pub(super) fn new(sitting: &Sitting, parties: &[Party], partners: &[Vec<usize>]) -> Self {
        let mut party_of = vec![None; sitting.people.len()];
        for (index, party) in parties.iter().enumerate() {
            for &who in party.cohorts.iter().flat_map(|cohort| &cohort.people) {
                party_of[who] = Some(index);
            }
        }
        let (mut leanings, mut requests) = (Self::default(), BTreeMap::new());
        for (who, party) in party_of.iter().enumerate() {
            let Some(party) = *party else { continue };
            for &partner in &partners[who] {
                let place = match (party_of[partner], sitting.people[partner].fixed) {
                    (Some(other), _) if other > party => Whereabouts::WithParty(other),
                    (_, Some(slot)) => Whereabouts::FixedIn(sitting.floor.room(slot)),
                    _ => continue,
                };
                *leanings.partners.entry((party, place)).or_default() += 1;
            }
            let request = requests.entry(sitting.people[who].request);
            if let Some(wishers) = request.or_insert_with(|| Wishers::like(sitting, who)) {
                *wishers.parties.entry(party).or_default() += 1;
            }
        }
        leanings.wishers = requests.into_values().flatten().collect();
        leanings
    }

    /// The work of one [`cost`](Self::cost), in the packer's steps.
    pub(super) fn steps(&self) -> usize {
        let wishers = self.wishers.iter().map(|own| own.parties.len() + own.offers.len() / 8);
        (self.partners.len() + wishers.sum::<usize>()) / 4
    }

    /// The pairs of partners who must share a room, and the wishes that their rooms cannot meet.
    pub(super) fn cost(&self, shares: &Shares) -> (usize, usize) {
        let only_room = |place: Whereabouts| match place {
            Whereabouts::FixedIn(room) => Some(room),
            Whereabouts::WithParty(party) => match &shares.pieces[party][..] {
                [piece] => Some(piece.room),
                _ => None,
            },
        };
        let together = self.partners.iter().filter(|&(&(party, place), _)| {
            only_room(place).is_some()
                && only_room(place) == only_room(Whereabouts::WithParty(party))
        });
        let missed = self.wishers.iter().map(|wishers| wishers.missed(shares));
        (together.map(|(_, count)| count).sum(), missed.sum())
    }
}

impl Wishers {
    /// With nobody counted yet, unless all seats are the same to `who`.
    fn like(sitting: &Sitting, who: usize) -> Option<Self> {
        let missed = |slot: usize| sitting.wishes_missed(who, slot).map(usize::from);
        let most =
            (0..sitting.floor.slots.len()).filter_map(missed).max().filter(|&own| own > 0)?;
        let offers = sitting.rooms.iter().map(|slots| {
            let here = || slots.clone().filter_map(missed);
            here().min().map_or(Offer::default(), |least| Offer {
                wishes_met: most - least,
                seats: here().filter(|&own| own == least).count(),
            })
        });
        Some(Self { parties: BTreeMap::new(), offers: offers.collect(), most })
    }

    fn missed(&self, shares: &Shares) -> usize {
        let (mut offers, mut missed) = (self.offers.clone(), 0);
        for (&party, &count) in &self.parties {
            let mut left = count;
            for piece in &shares.pieces[party] {
                let offer = &mut offers[piece.room];
                if offer.wishes_met > 0 {
                    let pleased = left.min(piece.size()).min(offer.seats);
                    offer.seats -= pleased;
                    left -= pleased;
                    missed += pleased * (self.most - offer.wishes_met);
                }
            }
            missed += left * self.most;
        }
        missed
    }
}
