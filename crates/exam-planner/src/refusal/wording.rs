//! A refusal in the words of those who have to do something about it.

use grid_core::text::wording::{counted, listed, printable, quoted};

use super::{Amount, Cause, Demand, Fixed, Headcount, Refusal, Repair, SeatProblem, Want};
use crate::model::{Exam, SeatId};

/// Writes sentences with the names in `exam`, or without one with numbers.
pub(super) struct Wording<'a> {
    pub exam: Option<&'a Exam>,
}

impl Wording<'_> {
    pub(super) fn refusal(&self, refusal: &Refusal) -> String {
        let cause = self.cause(refusal.cause());
        match refusal.repair() {
            None => cause,
            Some(Repair::Moves(amount)) => {
                let at_most = if matches!(amount, Amount::AtMost(_)) { "at most " } else { "" };
                let students = counted(amount.count(), "student");
                format!("{cause}; {at_most}{students} would have to move")
            }
            Some(Repair::Fails(deeper)) => {
                format!("{cause}; and even if people moved, {}", self.cause(deeper))
            }
        }
    }

    fn cause(&self, cause: &Cause) -> String {
        match cause {
            Cause::TooFewPlaces {
                class,
                places,
                rooms,
                is_limited,
                is_rule_waived,
                given,
                without_fixed,
            } => {
                let given = given.map(|fixed| format!("given {}, ", fixed_seats(fixed)));
                let supply = supply(*rooms, *places, *is_limited, *is_rule_waived);
                let without =
                    without_fixed.map(|more| format!("; without them it would be {more}"));
                let (given, without) = (given.unwrap_or_default(), without.unwrap_or_default());
                format!("{given}{supply} and the class has {}{without}", class_size(*class))
            }
            Cause::Shortage { demand, places, is_limited, beside, for_pins, for_others } => {
                let (demand, places) = (self.demand(demand), such_seats(*places));
                let within = if *is_limited { " within the rooms' limits" } else { "" };
                let withheld = self.withheld(for_pins, *for_others);
                format!("{demand} but {places}{within}{}{withheld}", beside_fixed(*beside))
            }
            Cause::Rivalry { demands, beside, is_rule_waived, has_empty_rows, has_limits } => {
                let mut breach = String::from("two of them ");
                breach += if *is_rule_waived { "have the same seat" } else { "can copy" };
                if *has_empty_rows {
                    breach += " or too few rows are empty";
                }
                if *has_limits {
                    breach += " or a room is over its limit";
                }
                let (demands, beside) = (self.demands(demands), beside_fixed(*beside));
                format!("{demands}, but however they are seated{beside}, {breach}")
            }
            Cause::TooFewLeft { demands, beside, class } => format!(
                "{}, and however they are seated{}, too few seats are left for the class of {}",
                self.demands(demands),
                beside_fixed(*beside),
                class_size(*class)
            ),
            Cause::SeatUnusable { student, seat, fixed, problem, more } => {
                let mut text = self.unusable(*student, *seat, *fixed, problem);
                if *more > 0 {
                    text += &format!(", and {} cannot stay either", counted(more, "more student"));
                }
                text
            }
            Cause::SameSeat { students, seat, fixed } => {
                let [first, second] = students.map(|student| self.student(student));
                let [holds, also_holds] = fixed.map(holds);
                format!("{first} {holds} {}, and {second} {also_holds} it too", self.seat(*seat))
            }
            Cause::TooClose { students, seats, fixed, can_copy, more } => {
                let [a, b] = seats.map(|seat| self.seat(seat));
                let [on_a, on_b] = students.map(|student| self.student(student));
                let (problem, so) = if *can_copy {
                    ("can copy from each other", "so can")
                } else {
                    ("have too few empty rows between them", "so have")
                };
                let fixed = fixed_seats(*fixed);
                let mut text = format!("{fixed} {a} and {b} {problem}: {on_a} and {on_b}");
                if *more > 0 {
                    text += &format!("; {so} {}", counted(more, "more pair"));
                }
                text
            }
            Cause::OverLimit { room, students, limit, fixed } => format!(
                "{} put {} in {}, whose limit is {limit}",
                fixed_seats(*fixed),
                counted(students, "student"),
                self.room(*room)
            ),
            Cause::CourseTooLarge { course, students, places, rooms, is_limited } => {
                let (rooms, seat, limits) = match rooms.len() {
                    1 => (self.room(rooms[0]), "seats", "its limit"),
                    2..=3 => (self.rooms(rooms, "and"), "seat", "their limits"),
                    count => (format!("its {count} halls"), "seat", "their limits"),
                };
                let within = if *is_limited { format!(" within {limits}") } else { String::new() };
                format!(
                    "{} has {}, but {rooms} {seat} {places} of one course under this rule{within}",
                    printable(course),
                    counted(students, "student")
                )
            }
            Cause::TooManyCourses { courses, rooms, limit, beside } => format!(
                "the {} do not fit in {}{} with at most {limit} in a room",
                counted(courses, "course"),
                counted(rooms, "hall"),
                beside_fixed(*beside)
            ),
            Cause::ConfinedCourses { courses, rooms, needs, limit, beside } => {
                let mut text = format!(
                    "{} do not fit in {}{} with at most {} in a room, and some of their students \
                     can sit nowhere else",
                    listed(courses.iter().map(|course| printable(course)), "and"),
                    self.rooms(rooms, "and"),
                    beside_fixed(*beside),
                    counted(limit, "course")
                );
                if !needs.is_empty() {
                    let needs = needs.iter().map(|need| quoted(&need.to_string()));
                    text += &format!(" because they need {}", listed(needs, "or"));
                }
                text
            }
            Cause::OverCourseLimit { room, courses, limit, fixed } => format!(
                "{} put {} in {}, and a room may have {limit}",
                fixed_seats(*fixed),
                counted(courses, "course"),
                self.room(*room)
            ),
        }
    }

    fn unusable(
        &self,
        student: usize,
        seat: Option<SeatId>,
        fixed: Fixed,
        problem: &SeatProblem,
    ) -> String {
        let who = self.student(student);
        let seat = seat.map(|seat| self.seat(seat)).unwrap_or_default();
        let fault = match problem {
            SeatProblem::Gone => return format!("the seat of {who} is gone"),
            SeatProblem::PinnedElsewhere => {
                return format!("{who} keeps {seat} but is pinned elsewhere");
            }
            SeatProblem::OtherRoom => "is not in one of their rooms".into(),
            SeatProblem::Broken => "is broken".into(),
            SeatProblem::Unmet(need) if need.asks_for(&need.to_string()) => {
                format!("lacks the tag {} that they need", quoted(&need.to_string()))
            }
            SeatProblem::Unmet(need) => {
                format!("does not meet their need {}", quoted(&need.to_string()))
            }
            SeatProblem::Reserved(tags) if tags.is_empty() => "only a pin may use".into(),
            SeatProblem::Reserved(tags) => format!("is reserved for {}", quoted(&tags.join("|"))),
        };
        format!("{who} {} {seat}, which {fault}", holds(fixed))
    }

    fn withheld(&self, for_pins: &[SeatId], for_others: usize) -> String {
        let mut text = String::new();
        if !for_pins.is_empty() {
            let seats = listed(for_pins.iter().map(|&seat| self.seat(seat)), "and");
            text += &format!("; {seats} would do, but only a pin may use a `reserved` seat");
        }
        if for_others > 0 {
            let seats = counted(for_others, "more seat");
            text += &format!("; {seats} would do if nothing were reserved");
        }
        text
    }

    fn demands(&self, demands: &[Demand]) -> String {
        listed(demands.iter().map(|demand| self.demand(demand)), "and")
    }

    /// "5 students need `left` or `aisle`".
    fn demand(&self, demand: &Demand) -> String {
        let Headcount { students, spares } = demand.count;
        let verb = if matches!((students, spares), (1, 0) | (0, 1)) { "needs" } else { "need" };
        let wants = listed(demand.wants.iter().map(|want| self.want(want)), "or");
        format!("{} {verb} {wants}", people(demand.count, "latecomer"))
    }

    fn want(&self, want: &Want) -> String {
        let needs: Vec<String> = want.needs.iter().map(ToString::to_string).collect();
        let mut text = if want.is_only_unreserved {
            "a seat that is not reserved".into()
        } else if needs.is_empty() {
            "a seat".into()
        } else {
            quoted(&needs.join(" "))
        };
        if let Some(room) = want.room {
            text += &format!(" in {}", self.room(room));
        }
        if !want.rooms.is_empty() {
            text += &format!(" in {}", self.rooms(&want.rooms, "or"));
        }
        if let Some(course) = &want.course {
            text += &format!(" for {}", printable(course));
        }
        text
    }

    fn student(&self, index: usize) -> String {
        match self.exam.and_then(|exam| exam.students.get(index)) {
            Some(student) => student.to_string(),
            None => format!("student {}", index + 1),
        }
    }

    fn room(&self, index: usize) -> String {
        match self.exam.and_then(|exam| exam.rooms.get(index)) {
            Some(room) => printable(&room.name),
            None => format!("room {}", index + 1),
        }
    }

    fn rooms(&self, indices: &[usize], conjunction: &str) -> String {
        listed(indices.iter().map(|&index| self.room(index)), conjunction)
    }

    fn seat(&self, id: SeatId) -> String {
        match self.exam {
            Some(exam) => exam.seat_name(id),
            None => format!("seat {} in {}", id.seat + 1, self.room(id.room)),
        }
    }
}

pub(super) fn headline(refusal: &Refusal) -> String {
    match refusal.cause() {
        Cause::TooFewPlaces { class, places, .. } => {
            format!("{}, room for {places}", people(*class, "spare seat"))
        }
        Cause::Shortage { demand, places, .. } => {
            format!("{}, suitable seats for {places}", people(demand.count, "spare seat"))
        }
        Cause::Rivalry { demands, .. } => {
            format!("{} cannot all have a suitable seat", people(total(demands), "latecomer"))
        }
        Cause::TooFewLeft { demands, .. } => {
            format!("too few seats are left beside {}", people(total(demands), "latecomer"))
        }
        Cause::SeatUnusable { fixed, more, .. } => {
            let seat = if *more == 0 { "seat" } else { "seats" };
            let students = counted(more + 1, "student");
            format!("{students} cannot have their {} {seat}", adjective(*fixed))
        }
        Cause::SameSeat { .. } => "2 students have the same seat".into(),
        Cause::TooClose { fixed, more, .. } => {
            format!("{} of {} seats too close", counted(more + 1, "pair"), adjective(*fixed))
        }
        Cause::OverLimit { students, limit, .. } => {
            format!("{} in a room with a limit of {limit}", counted(students, "student"))
        }
        Cause::CourseTooLarge { students, places, .. } => {
            format!("{} of one course, room for {places}", counted(students, "student"))
        }
        Cause::TooManyCourses { courses, limit, .. } => {
            format!("{} with at most {limit} in a room", counted(courses, "course"))
        }
        Cause::ConfinedCourses { courses, rooms, limit, .. } => format!(
            "{} confined to {} with at most {limit} in a room",
            counted(courses.len(), "course"),
            counted(rooms.len(), "hall")
        ),
        Cause::OverCourseLimit { courses, limit, .. } => {
            format!("{} in a room that may have {limit}", counted(courses, "course"))
        }
    }
}

fn total(demands: &[Demand]) -> Headcount {
    Headcount {
        students: demands.iter().map(|demand| demand.count.students).sum(),
        spares: demands.iter().map(|demand| demand.count.spares).sum(),
    }
}

/// "5 students and 2 latecomers", where `spare` is what to call the latter.
fn people(count: Headcount, spare: &str) -> String {
    match (count.students, count.spares) {
        (students, 0) => counted(students, "student"),
        (0, spares) => counted(spares, spare),
        (students, spares) => {
            format!("{} and {}", counted(students, "student"), counted(spares, spare))
        }
    }
}

fn class_size(class: Headcount) -> String {
    match class.spares {
        0 => class.students.to_string(),
        spares => format!("{} plus {}", class.students, counted(spares, "spare seat")),
    }
}

fn supply(rooms: usize, places: Amount, is_limited: bool, is_rule_waived: bool) -> String {
    let (halls, have, seat, limits) = match rooms {
        1 => ("the hall".into(), "has", "seats", "its limit"),
        count => (format!("the {count} halls"), "have", "seat", "their limits"),
    };
    let within = if is_limited { format!(" within {limits}") } else { String::new() };
    if is_rule_waived {
        format!("{halls} {have} {} to hand out{within}", counted(places, "seat"))
    } else {
        format!("{halls} {seat} {places} under this rule{within}")
    }
}

fn such_seats(places: Amount) -> String {
    match (places.count(), places) {
        (0, _) => "no such seat can be used".into(),
        (1, _) => "only 1 such seat can be used".into(),
        (count, Amount::Exactly(_)) => format!("only {count} such seats can be used together"),
        _ => format!("{places} such seats can be used together"),
    }
}

fn beside_fixed(fixed: Option<Fixed>) -> String {
    fixed.map(|fixed| format!(" beside {}", fixed_seats(fixed))).unwrap_or_default()
}

fn fixed_seats(fixed: Fixed) -> &'static str {
    match fixed {
        Fixed::Pinned => "the pins",
        Fixed::Kept => "the kept seats",
        Fixed::Both => "the pinned and kept seats",
    }
}

fn adjective(fixed: Fixed) -> &'static str {
    match fixed {
        Fixed::Pinned => "pinned",
        Fixed::Kept => "kept",
        Fixed::Both => "pinned or kept",
    }
}

fn holds(fixed: Fixed) -> &'static str {
    if fixed == Fixed::Kept { "keeps" } else { "is pinned to" }
}
