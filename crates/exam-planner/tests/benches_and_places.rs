//! One student to a bench, and rooms of numbered places.

use exam_planner::*;
use grid_core::Random;

fn class(size: usize) -> Vec<Student> {
    (0..size).map(|id| Student::named(format!("{id:04}"))).collect()
}

/// A room in which `.` is a seat and `x` a broken one.
fn drawn(rows: &[&str]) -> Room {
    let mut seats = Vec::new();
    for (row, line) in rows.iter().enumerate() {
        for (col, sign) in line.char_indices().filter(|(_, sign)| *sign != ' ') {
            let seat = Seat::at(format!("{row}-{col}"), Point::new(row, col));
            seats.push(if sign == 'x' { seat.tagged(Seat::BROKEN) } else { seat });
        }
    }
    Room::new("hall", seats)
}

fn on_benches(room: Room, rule: &str, students: usize) -> Exam {
    let mut exam = Exam::new(vec![room], class(students));
    exam.settings.rules.rule = Some(rule.parse().unwrap());
    exam.settings.rules.one_per_bench = Some(true);
    exam
}

fn solve(exam: &Exam) -> Solution {
    exam.solve(&Control::new()).unwrap()
}

fn is_refused(exam: &Exam) -> bool {
    matches!(exam.solve(&Control::new()), Err(SolveError::Refused(_)))
}

fn capacity(exam: &Exam) -> usize {
    let capacity = exam.capacities(&Control::new()).unwrap()[0];
    assert!(capacity.is_exact());
    capacity.students
}

fn plan_on(seats: impl IntoIterator<Item = usize>) -> Plan {
    let on = |seat| Some(Placement { seat: SeatId::new(0, seat), version: None });
    Plan::new(seats.into_iter().map(on).collect(), Vec::new())
}

fn numbers(plan: &Plan, room: usize) -> Vec<usize> {
    let here = plan.seats.iter().flatten().filter(|own| own.seat.room == room);
    let mut numbers: Vec<usize> = here.map(|own| own.seat.seat + 1).collect();
    numbers.sort_unstable();
    numbers
}

#[test]
fn a_gap_ends_a_bench_and_a_broken_seat_does_not() {
    let mut exam = on_benches(drawn(&["..x.. ...", "..... ..."]), "sides", 4);
    assert_eq!(capacity(&exam), 4);
    assert!(solve(&exam).audit.is_sound());
    exam.students = class(5);
    assert!(is_refused(&exam));
    exam.rooms[0].rules.one_per_bench = Some(false);
    assert_eq!(capacity(&exam), 9);
}

#[test]
fn the_audit_names_each_pair_on_a_bench_once() {
    let exam = on_benches(drawn(&["..x. ."]), "sides", 4);
    let violations = audit(&exam, &plan_on([0, 1, 3, 4])).unwrap().violations;
    let pairs: Vec<Vec<usize>> = violations.iter().map(Violation::students).collect();
    assert_eq!(pairs, [[0, 1], [0, 2], [1, 2]]);
}

#[test]
fn different_courses_share_a_bench() {
    let mut exam = on_benches(drawn(&["... ... ..."; 6]), "sides", 54);
    for (index, student) in exam.students.iter_mut().enumerate() {
        student.course = Some(format!("c{}", index % 3));
    }
    assert!(solve(&exam).audit.is_sound());
    exam.students[0].course = Some("c1".into());
    assert!(is_refused(&exam));
}

#[test]
fn an_overfull_bench_has_different_versions() {
    let mut exam = on_benches(drawn(&["... ..."]), "sides", 6);
    exam.settings.overfull = true;
    exam.settings.versions = ["A", "B", "C"].map(String::from).into();
    let violations = solve(&exam).audit.violations;
    assert_eq!(violations.len(), 6);
    assert!(violations.iter().all(|own| matches!(own, Violation::CanCopy { .. })));
}

#[test]
fn capacities_on_benches_are_the_most_that_the_audit_accepts() {
    let random = &mut Random::new(1);
    for rule in ["classic", "sides", "cross", "around"].repeat(8) {
        let mut line = || (0..5).map(|_| ['.', '.', ' ', 'x'][random.below(4)]).collect::<String>();
        let room = drawn(&[&line(), ".. ..", &line()]);
        let working: Vec<usize> =
            (0..room.seats.len()).filter(|&seat| room.seats[seat].tags.is_empty()).collect();
        let mut exam = on_benches(room, rule, 0);
        let mut sound: Vec<Vec<usize>> = vec![Vec::new()];
        for seat in working {
            for mut seats in sound.clone() {
                seats.push(seat);
                exam.students = class(seats.len());
                if audit(&exam, &plan_on(seats.clone())).unwrap().is_sound() {
                    sound.push(seats);
                }
            }
        }
        let most = sound.iter().map(Vec::len).max().unwrap();
        assert_eq!(capacity(&exam), most, "{rule}");
        exam.students = class(most);
        assert!(solve(&exam).audit.is_sound());
    }
}

#[test]
fn a_large_hall_of_benches_is_filled() {
    let exam = on_benches(drawn(&["... ... ... ... ..."; 20]), "classic", 100);
    assert_eq!(capacity(&exam), 100);
    assert!(solve(&exam).audit.is_sound());
}

#[test]
fn benches_need_rows_and_count_towards_the_limit_of_pairs() {
    let free = Room::new("round", vec![Seat::at_position("1", [0.0, 0.0].into())]);
    let error = on_benches(free, "distance=1", 1).check().unwrap_err();
    assert!(error.to_string().starts_with("benches cannot be told apart"), "{error}");
    let long = on_benches(Room::grid("long", Size::new(60, 1000)), "sides", 1);
    assert_eq!(long.check().unwrap_err().kind(), InvalidKind::TooLarge);
}

#[test]
fn no_rule_applies_to_numbered_places() {
    let mut exam = on_benches(Room::places("gym", 35), "around", 35);
    exam.settings.rules.empty_rows = Some(1);
    assert_eq!(capacity(&exam), 35);
    let found = solve(&exam).audit;
    assert_eq!((found.violations, found.smallest_distance), (Vec::new(), None));
    assert!(exam.tags_in(&exam.rooms[0]).iter().all(Vec::is_empty));
    exam.students = class(36);
    assert!(is_refused(&exam));
    assert_eq!(capacity(&Exam::new(vec![Room::places("arena", 20_000)], Vec::new())), 20_000);
}

#[test]
fn places_fill_from_the_first_and_versions_alternate() {
    let mut exam = Exam::new(vec![Room::places("gym", 60)], class(25));
    exam.settings.versions = ["A", "B"].map(String::from).into();
    exam.settings.spare = Some("2".parse().unwrap());
    let plan = solve(&exam).plan;
    assert_eq!(numbers(&plan, 0), Vec::from_iter(1..=25));
    assert_eq!(Vec::from_iter(plan.spares.iter().map(|spare| spare.seat.seat + 1)), [26, 27]);
    let mut placements: Vec<Placement> = plan.seats.into_iter().flatten().collect();
    placements.sort_by_key(|own| own.seat);
    assert!(placements.windows(2).all(|pair| pair[0].version != pair[1].version));
}

#[test]
fn pins_needs_and_courses_hold_on_numbered_places() {
    let mut exam = Exam::new(vec![Room::places("gym", 30)], class(12));
    exam.rooms[0].seats[19].tags.push("power".into());
    exam.students[0].pin = Some(Pin::Seat(SeatId::new(0, 2)));
    exam.students[1].needs.push("power".parse().unwrap());
    for (index, student) in exam.students.iter_mut().enumerate() {
        student.course = Some(format!("c{}", index % 3));
    }
    assert_eq!(numbers(&solve(&exam).plan, 0), Vec::from_iter((1..=11).chain([20])));
}

#[test]
fn people_are_apart_with_two_places_between_them() {
    let mut exam = Exam::new(vec![Room::places("gym", 40)], class(2));
    (exam.apart_pairs, exam.settings.apart_distance) = (vec![[0, 1]], Some(50.0));
    let is_apart = |second| audit(&exam, &plan_on([0, second])).unwrap().violations.is_empty();
    assert_eq!([1, 2, 3, 10].map(is_apart), [false, false, true, true]);
    assert_eq!(solve(&exam).audit.violations, []);
}

#[test]
fn places_take_their_share_and_a_hall_beside_them_is_spread_out() {
    let rooms = vec![Room::places("gym", 100), Room::grid("hall", Size::new(14, 14))];
    let solution = solve(&Exam::new(rooms, class(60)));
    let in_gym = numbers(&solution.plan, 0);
    assert!((15..=45).contains(&in_gym.len()), "{in_gym:?}");
    assert_eq!(in_gym, Vec::from_iter(1..=in_gym.len()));
    assert!(solution.audit.smallest_distance >= Some(2.0));
}

#[cfg(feature = "serde")]
#[test]
fn one_per_bench_is_read_as_its_flag_is() {
    let read = |value: &str| {
        let rules = serde_json::from_str::<Rules>(&format!(r#"{{"one-per-bench": {value}}}"#));
        rules.map(|rules| rules.one_per_bench).map_err(|error| error.to_string())
    };
    assert_eq!(
        ["true", r#""Yes""#, r#""no""#].map(read),
        [true, true, false].map(|on| Ok(Some(on)))
    );
    assert!(read(r#""two""#).unwrap_err().starts_with("invalid `one-per-bench`"));
}
