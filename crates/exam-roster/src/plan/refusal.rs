//! Why a class does not fit, in the words of those who have to do something about it.

use super::Planner;
use super::groups::{Groups, Request, open_spots};
use crate::Hall;
use crate::hall::{BROKEN, RESERVED};
use crate::solve::{self, Capacity, Obstacle, Puzzle, Spacing, Spot};
use crate::wording::{counted, listed, printable, quoted};

/// The proved reason why no seating exists. As text it is a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    kind: RefusalKind,
    message: String,
}

/// The kinds of [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RefusalKind {
    /// The halls hold too few, whatever the needs.
    Capacity,
    /// The needs cannot all be met.
    Needs,
    /// Pinned or kept seats cannot be had.
    Pins,
}

impl Refusal {
    /// What stands in the way.
    pub fn kind(&self) -> RefusalKind {
        self.kind
    }

    pub(super) fn new(kind: RefusalKind, message: String) -> Self {
        Self { kind, message }
    }
}

/// A seat's label, with its room if there are several.
pub(crate) fn seat_name(halls: &[Hall], spot: Spot) -> String {
    let hall = &halls[spot.hall];
    let label = printable(hall.seat_at(spot.at).label());
    if halls.len() > 1 { format!("{label} in {}", printable(hall.name())) } else { label }
}

/// Refuses what no choice of other seats could mend.
pub(super) fn check_fixed_seats(groups: &Groups) -> Result<(), Refusal> {
    let fixed = &groups.puzzle.fixed;
    for (index, (&spot, &holder)) in fixed.iter().zip(&groups.holders).enumerate() {
        let (student, seat) =
            (&groups.roster.students()[holder], groups.halls[spot.hall].seat_at(spot.at));
        let problem = if seat.has(BROKEN) {
            "which is broken".into()
        } else if let Some(need) = student.needs().iter().find(|need| !seat.has(need)) {
            format!("which lacks the tag {} that they need", quoted(need))
        } else if fixed.get(index + 1) == Some(&spot) {
            let other = groups.holders[index + 1];
            format!(
                "and {} {} it too",
                groups.roster.students()[other].describe(),
                groups.holds(other)
            )
        } else {
            continue;
        };
        let (who, seat) = (student.describe(), seat_name(groups.halls, spot));
        let mut message = format!("{who} {} {seat}, {problem}", groups.holds(holder));
        if groups.is_kept(holder) {
            message += "; to move them, delete their row from the earlier result";
        }
        return Err(Refusal::new(RefusalKind::Pins, message));
    }
    Ok(())
}

impl Groups<'_> {
    fn is_kept(&self, student: usize) -> bool {
        self.wishes.0[student].fixed.is_some_and(|fixed| fixed.is_kept)
    }

    fn holds(&self, student: usize) -> &'static str {
        if self.is_kept(student) { "keeps" } else { "is pinned to" }
    }

    /// What to call the fixed seats of these students.
    fn fixed_seats(&self, students: &[usize]) -> &'static str {
        match students.iter().filter(|&&student| self.is_kept(student)).count() {
            0 => "the pins",
            kept if kept == students.len() => "the kept seats",
            _ => "the pinned and kept seats",
        }
    }

    /// The first pair of fixed seats that can copy, and how many more there are.
    pub(super) fn copying_fixed_seats(&self, spacing: &Spacing) -> Option<Refusal> {
        let mut pairs = spacing.pairs(&self.puzzle.fixed);
        let (first, second) = pairs.next()?;
        let holders = [self.holders[first], self.holders[second]];
        let [a, b] = [first, second].map(|index| seat_name(self.halls, self.puzzle.fixed[index]));
        let [on_a, on_b] = holders.map(|student| self.roster.students()[student].describe());
        let mut message = format!(
            "{} {a} and {b} can copy from each other: {on_a} and {on_b}",
            self.fixed_seats(&holders)
        );
        if let more @ 1.. = pairs.count() {
            message += &format!("; so can {}", counted(more, "more pair"));
        }
        Some(Refusal::new(RefusalKind::Pins, message))
    }

    pub(super) fn explain(&self, obstacle: Obstacle, planner: &Planner) -> Refusal {
        let beside = match self.holders.is_empty() {
            true => String::new(),
            false => format!(" beside {}", self.fixed_seats(&self.holders)),
        };
        let message = match obstacle {
            Obstacle::Capacity(left) => return self.over_capacity(left, planner),
            Obstacle::Shortage { groups, capacity } => {
                let supply = match capacity.upper_bound {
                    0 => "no such seat can be used".into(),
                    1 => "only 1 such seat can be used".into(),
                    most if capacity.is_exact() => {
                        format!("only {most} such seats can be used together")
                    }
                    most => format!("at most {most} such seats can be used together"),
                };
                format!("{} but {supply}{beside}{}", self.demand(&groups), self.reserved(&groups))
            }
            Obstacle::Rivalry { groups } => {
                let with_needs = groups.iter().filter(|&&group| group != Puzzle::ANYWHERE);
                let demands = listed(with_needs.map(|&group| self.demand(&[group])), "and");
                match groups.contains(&Puzzle::ANYWHERE) {
                    true => format!(
                        "{demands}, and however they are seated{beside}, too few seats are left for the class of {}",
                        self.class(planner)
                    ),
                    false => format!(
                        "{demands}, but however they are seated{beside}, two of them can copy"
                    ),
                }
            }
        };
        Refusal::new(RefusalKind::Needs, message)
    }

    /// With copying allowed, only a plain lack of seats is left.
    pub(super) fn too_few_seats(&self, groups: &[usize]) -> Refusal {
        let quota = self.puzzle.quota(groups);
        let seats = quota.seats.iter().filter(|&&is_accepted| is_accepted).count();
        if quota.groups.contains(&Puzzle::ANYWHERE) {
            let (seats, class) =
                (counted(seats + self.holders.len(), "seat"), self.roster.students().len());
            let has = if self.halls.len() == 1 { "hall has" } else { "halls have" };
            return Refusal::new(
                RefusalKind::Capacity,
                format!("the {has} {seats} to hand out and the class has {class}"),
            );
        }
        let supply =
            if seats == 1 { "is 1 such seat".into() } else { format!("are {seats} such seats") };
        Refusal::new(
            RefusalKind::Needs,
            format!(
                "{} but there {supply} to hand out{}",
                self.demand(&quota.groups),
                self.reserved(&quota.groups)
            ),
        )
    }

    /// Points out the free seats that would suit these groups if they were not reserved.
    fn reserved(&self, groups: &[usize]) -> String {
        let seats = self.halls.iter().enumerate().flat_map(|(hall, own)| {
            own.seats().iter().map(move |seat| (Spot { hall, at: seat.position() }, seat))
        });
        let suitable = seats.filter(|(spot, seat)| {
            seat.has(RESERVED)
                && !seat.has(BROKEN)
                && self.puzzle.fixed.binary_search(spot).is_err()
                && groups.iter().map(|&group| &self.requests[group]).any(|request| {
                    request.hall.is_none_or(|hall| hall == spot.hall)
                        && request.needs.iter().all(|need| seat.has(need))
                })
        });
        match listed(suitable.map(|(spot, _)| seat_name(self.halls, spot)), "and") {
            none if none.is_empty() => none,
            seats => format!("; {seats} would do, but only a pin may use a `reserved` seat"),
        }
    }

    fn over_capacity(&self, left: Capacity, planner: &Planner) -> Refusal {
        let amount = |capacity: Capacity| {
            format!("{}{}", if capacity.is_exact() { "" } else { "at most " }, capacity.upper_bound)
        };
        let with_fixed: Capacity = [left, Capacity::exactly(self.holders.len())].into_iter().sum();
        let seat = if self.halls.len() == 1 {
            "the hall seats".into()
        } else {
            format!("the {} halls seat", self.halls.len())
        };
        let mut message = format!(
            "{seat} {} under this rule and the class has {}",
            amount(with_fixed),
            self.class(planner)
        );
        if !self.holders.is_empty() {
            let deadline = planner.deadline.within(solve::PATIENCE);
            let unpinned = solve::capacity(&open_spots(self.halls), &planner.rule, deadline);
            if unpinned.students > with_fixed.upper_bound {
                message = format!(
                    "given {}, {message}; without them it would be {unpinned}",
                    self.fixed_seats(&self.holders)
                );
            }
        }
        Refusal::new(RefusalKind::Capacity, message)
    }

    fn class(&self, planner: &Planner) -> String {
        match (self.roster.students().len(), planner.spare) {
            (students, 0) => students.to_string(),
            (students, spare) => format!("{students} plus {}", counted(spare, "spare seat")),
        }
    }

    /// "5 students need `left` or `aisle`". A request that implies another is not spelled out.
    fn demand(&self, groups: &[usize]) -> String {
        let implies = |strict: &Request, loose: &Request| {
            strict != loose
                && loose.hall.is_none_or(|hall| strict.hall == Some(hall))
                && loose.needs.iter().all(|need| strict.needs.contains(need))
        };
        let requests = || {
            groups
                .iter()
                .map(|&group| &self.requests[group])
                .filter(|&request| *request != Request::default())
        };
        let loosest = requests()
            .filter(|request| !requests().any(|other| implies(request, other)))
            .map(|request| {
                let needs = if request.needs.is_empty() {
                    "a seat".into()
                } else {
                    quoted(&request.needs.join(" "))
                };
                request.hall.into_iter().fold(needs, |needs, hall| {
                    format!("{needs} in {}", printable(self.halls[hall].name()))
                })
            });
        let students: usize = groups.iter().map(|&group| self.members[group].len()).sum();
        let who = if students == 1 {
            "1 student needs".into()
        } else {
            format!("{students} students need")
        };
        format!("{who} {}", listed(loosest, "or"))
    }
}
