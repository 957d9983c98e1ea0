//! Several courses in halls of real size.

use std::collections::{BTreeMap, BTreeSet};

use exam_planner::*;
use grid_core::Random;

const HALLS: [(usize, usize); 5] = [(12, 17), (10, 12), (8, 11), (8, 9), (7, 8)];

fn exam(rooms: &[(usize, usize)], courses: &[usize], rule: &str) -> Exam {
    let room = |(&(rows, cols), n)| Room::grid(format!("r{n}"), Size::new(rows, cols));
    let mut exam = Exam::new(rooms.iter().zip(1_usize..).map(room).collect(), Vec::new());
    for (course, &size) in courses.iter().enumerate() {
        exam.students.extend((0..size).map(|_| student(course)));
    }
    exam.settings.rules.rule = Some(rule.parse().unwrap());
    exam
}

fn student(course: usize) -> Student {
    let mut student = Student::default();
    student.course = Some(format!("c{course}"));
    student
}

fn solve(exam: &Exam) -> Solution {
    let found = exam.solve(&Control::new()).unwrap();
    assert!(found.audit.is_sound());
    found
}

fn refusal(exam: &Exam) -> Refusal {
    match exam.solve(&Control::new()) {
        Err(SolveError::Refused(refusal)) => refusal,
        other => panic!("not refused: {:?}", other.map(|found| found.audit)),
    }
}

/// How many of each course are in each room.
fn pieces<'a>(exam: &'a Exam, plan: &Plan) -> BTreeMap<(&'a str, usize), usize> {
    let mut pieces = BTreeMap::new();
    for (student, placement) in exam.students.iter().zip(&plan.seats) {
        let course = student.course.as_deref().unwrap();
        *pieces.entry((course, placement.unwrap().seat.room)).or_default() += 1;
    }
    pieces
}

fn keep(exam: &mut Exam, plan: &Plan) {
    for (student, placement) in exam.students.iter_mut().zip(&plan.seats) {
        student.kept = placement.map(|own| Kept { seat: Some(own.seat), version: own.version });
    }
    (exam.kept_spares, exam.settings.spare) = (plan.spares.clone(), None);
}

/// A sitting of 420 in which only the first course is too large for one room.
fn sitting() -> Exam {
    exam(&HALLS, &[150, 60, 50, 40, 30, 25, 20, 15, 10, 8, 5, 3, 2, 1, 1], "sides")
}

#[test]
fn courses_that_fill_the_rooms_exactly_are_not_split() {
    for seed in 0..3 {
        let (random, mut courses) = (&mut Random::new(seed), Vec::new());
        for (rows, cols) in HALLS {
            let mut left = rows * cols;
            while left > 0 {
                let size = (5 + random.below(rows * cols / 2 - 5)).min(left);
                courses.push(size);
                left -= size;
            }
        }
        let exam = exam(&HALLS, &courses, "sides");
        assert_eq!(pieces(&exam, &solve(&exam).plan).len(), courses.len(), "seed {seed}");
    }
}

#[test]
fn a_single_course_takes_the_fewest_rooms_and_of_those_the_roomiest() {
    let exam = exam(&[(4, 6), (8, 10), (4, 6), (6, 10)], &[45], "sides");
    let rooms: Vec<usize> = pieces(&exam, &solve(&exam).plan).keys().map(|own| own.1).collect();
    assert_eq!(rooms, [1, 3]);
}

#[test]
fn rooms_are_evenly_dense_and_classmates_are_far_apart() {
    let exam = exam(&[(10, 10); 3], &[10; 9], "sides");
    let found = solve(&exam);
    assert_eq!(pieces(&exam, &found.plan).len(), 9);
    assert_eq!([0, 1, 2].map(|room| count_in(&found.plan, room)), [30; 3]);
    assert!(found.audit.smallest_distance >= Some(2.8), "{:?}", found.audit.smallest_distance);
}

fn count_in(plan: &Plan, room: usize) -> usize {
    plan.seats.iter().flatten().filter(|own| own.seat.room == room).count()
}

#[test]
fn two_hundred_courses_are_seated_and_more_are_refused() {
    let mut exam = exam(&[(40, 50)], &[9; 200], "around");
    exam.settings.versions = vec!["A".into(), "B".into()];
    let found = solve(&exam);
    assert_eq!(found.audit.violations, []);
    assert_eq!(exam.capacities(&Control::new()).unwrap()[0].to_string(), "2000");
    exam.students.push(student(200));
    assert_eq!(exam.check().unwrap_err().kind(), InvalidKind::TooLarge);
}

#[test]
fn no_courses_in_a_room_and_rooms_that_do_not_exist_are_invalid() {
    let mut exam = exam(&[(2, 2)], &[1, 1], "sides");
    exam.settings.courses_per_room = Some(0);
    assert_eq!(exam.check().unwrap_err().kind(), InvalidKind::Malformed);
    (exam.settings.courses_per_room, exam.students[1].rooms) = (None, vec![0, 1]);
    let invalid = exam.check().unwrap_err();
    assert_eq!((invalid.kind(), invalid.student()), (InvalidKind::Unknown, Some(1)));
}

#[test]
fn the_audit_sees_too_many_courses_a_wrong_room_and_the_runs_of_each_course() {
    let mut exam = exam(&[(1, 4), (1, 4)], &[2, 2], "sides");
    for (student, key) in exam.students.iter_mut().zip(["1", "2", "3", "4"]) {
        student.split_key = Some(key.into());
    }
    let on = |(room, seat)| Some(Placement { seat: SeatId::new(room, seat), version: None });
    let plan = Plan::new([(0, 0), (1, 0), (0, 1), (1, 1)].map(on).into(), Vec::new());
    assert_eq!(audit(&exam, &plan).unwrap().violations, []);

    (exam.settings.courses_per_room, exam.students[1].rooms) = (Some(1), vec![0]);
    exam.students[2].split_key = Some("5".into());
    let found = audit(&exam, &plan).unwrap().violations;
    let texts: Vec<String> = found.iter().map(|own| own.describe(&exam)).collect();
    assert_eq!(
        texts[..3],
        [
            "r1 has 2 courses, and a room may have 1",
            "a student on A1 in r2 is not in one of their rooms",
            "r2 has 2 courses, and a room may have 1",
        ]
    );
    assert!(matches!(found[3..], [Violation::OutOfRun { .. }]));
}

#[test]
fn every_rule_is_kept_with_needs_groups_spares_and_versions() {
    for rule in ["sides", "classic", "around", "distance=2.1", "bench"] {
        let courses = [40, 35, 30, 30, 25, 25, 20, 20, 15, 15, 10, 8, 5, 3, 2, 1, 1];
        let mut exam = exam(&HALLS, &courses, &rule.replace("bench", "sides"));
        exam.settings.rules.one_per_bench = Some(rule == "bench");
        for (index, student) in exam.students.iter_mut().enumerate() {
            student.needs.extend((index % 40 == 0).then(|| Need::tag("front")));
            student.prefers.extend((index % 23 == 1).then(|| Need::tag("back")));
            student.apart.extend((index < 60).then(|| (index / 3).to_string()));
        }
        exam.settings.spare = Some(Spare::Seats(5));
        exam.settings.versions = vec!["A".into(), "B".into(), "C".into()];
        let found = solve(&exam);
        assert_eq!(found.audit.violations, [], "{rule}");
        let with_spares: BTreeSet<usize> =
            found.plan.spares.iter().map(|spare| spare.seat.room).collect();
        // Where a spare seat shuts out many, sharing them out would cost a course another room.
        let is_cheap = ["sides", "classic", "around"].contains(&rule);
        assert!(!is_cheap || with_spares.len() >= 4, "{rule}: {with_spares:?}");
        let pairs = pieces(&exam, &found.plan).len();
        assert!(pairs <= if rule == "bench" { 36 } else { 22 }, "{rule}: {pairs}");
    }
}

#[test]
fn each_room_gets_one_run_of_each_course() {
    let (mut exam, random) = (exam(&HALLS, &[220, 150, 20, 5], "sides"), &mut Random::new(1));
    for student in &mut exam.students {
        student.split_key = Some(format!("{:06}", random.below(1_000_000)));
        student.needs.extend(random.chance(0.03).then(|| Need::tag("front")));
    }
    assert_eq!(solve(&exam).audit.violations, []);
}

#[test]
fn a_kept_plan_stays_and_latecomers_join_their_course() {
    let mut exam = sitting();
    exam.settings.spare = Some(Spare::Seats(5));
    exam.settings.versions = vec!["A".into(), "B".into()];
    let first = solve(&exam).plan;
    let pairs = pieces(&exam, &first).len();
    assert_eq!(pairs, 16);
    keep(&mut exam, &first);
    assert_eq!(solve(&exam).plan, first);

    exam.students.extend([14, 14, 9, 7, 12, 11].map(student));
    let second = solve(&exam).plan;
    assert_eq!(second.seats[..first.seats.len()], first.seats);
    assert_eq!(pieces(&exam, &second).len(), pairs);
}

#[test]
fn a_repair_moves_only_those_whose_seats_broke_and_keeps_them_with_their_course() {
    let mut exam = sitting();
    let first = solve(&exam).plan;
    keep(&mut exam, &first);
    for student in [300, 370, 400, 410] {
        let SeatId { room, seat } = first.seats[student].unwrap().seat;
        exam.rooms[room].seats[seat].tags.push(Seat::BROKEN.into());
    }
    assert_eq!(refusal(&exam).must_move(), Some(4));
    exam.settings.repair = true;
    let found = solve(&exam);
    assert_eq!((found.audit.violations.len(), pieces(&exam, &found.plan).len()), (4, 16));
}

#[test]
fn a_stricter_rule_moves_as_few_as_it_must() {
    let mut exam = exam(&[(10, 10)], &[50, 50], "sides");
    let mut seats: Vec<usize> = (0..100).collect();
    seats.sort_by_key(|seat| seat % 2);
    let on = |seat| Some(Placement { seat: SeatId::new(0, seat), version: None });
    keep(&mut exam, &Plan::new(seats.into_iter().map(on).collect(), Vec::new()));
    // Each course has whole columns, so every other row must change over.
    exam.settings.rules.rule = Some("cross".parse().unwrap());
    assert_eq!(refusal(&exam).repair(), Some(&Repair::Moves(Amount::Exactly(50))));
}

#[test]
fn too_few_seats_for_a_need_or_for_the_spares_are_not_blamed_on_a_course() {
    let mut exam = sitting();
    for student in exam.students.iter_mut().step_by(6) {
        student.needs.push(Need::tag("front"));
    }
    let text = refusal(&exam).to_string();
    assert_eq!(text, "70 students need `front` but only 57 such seats can be used together");

    let mut exam = self::exam(&[(10, 10)], &[8; 12], "sides");
    exam.settings.spare = Some(Spare::Seats(3));
    let refused = refusal(&exam);
    assert!(matches!(refused.cause(), Cause::TooFewPlaces { .. }), "{refused}");
    assert!(refused.remedies().contains(&Remedy::FewerSpares));
}

#[test]
fn the_limit_on_courses_and_the_rooms_of_a_course_hold() {
    let mut exam = sitting();
    exam.settings.courses_per_room = Some(4);
    for student in &mut exam.students[150..210] {
        student.rooms = vec![3, 4];
    }
    let found = solve(&exam);
    let rooms = pieces(&exam, &found.plan).into_keys().filter(|own| own.0 == "c1");
    assert_eq!(rooms.map(|own| own.1).collect::<Vec<_>>(), [3, 4]);

    exam.settings.courses_per_room = Some(3);
    let refused = refusal(&exam);
    assert_eq!(
        refused.to_string(),
        "the 15 courses do not fit in 5 halls with at most 3 in a room"
    );
    assert_eq!(refused.remedies()[0], Remedy::MoreCoursesPerRoom);

    keep(&mut exam, &found.plan);
    assert!(matches!(refusal(&exam).cause(), Cause::OverCourseLimit { courses: 4, limit: 3, .. }));
}

#[test]
fn a_refusal_names_the_courses_that_have_too_few_rooms() {
    let mut exam = sitting();
    for student in &mut exam.students[..150] {
        student.rooms = vec![2, 1];
    }
    let refused = refusal(&exam);
    assert_eq!(
        refused.describe(&exam),
        "c0 has 150 students, but r2 and r3 seat at most 108 of one course under this rule"
    );
    assert_eq!(refused.remedies()[0], Remedy::AllowMoreRooms);

    let mut exam = self::exam(&HALLS, &[25, 25, 25, 100], "sides");
    for student in &mut exam.students[..75] {
        student.rooms = vec![4];
    }
    let text = refusal(&exam).describe(&exam);
    assert!(
        text.starts_with("75 students need a seat in r5 for c0, a seat in r5 for c1"),
        "{text}"
    );
    assert!(text.ends_with("at most 56 such seats can be used together"), "{text}");
}

/// Seats on arcs round a stage, 0.6 apart in rows that are 0.9 apart.
fn curved(name: &str, rows: usize) -> Room {
    let mut seats = Vec::new();
    for row in 0..rows {
        let radius = 5.0 + 0.9 * row as f64;
        for place in 0..(2.0 * radius / 0.6) as usize {
            let (x, y) = (place as f64 * 0.6 / radius).sin_cos();
            let position = Position { x: radius * x, y: radius * y };
            seats.push(Seat::at_position(format!("{row}-{place}"), position));
        }
    }
    Room::new(name, seats)
}

#[test]
fn a_tight_mix_in_curved_halls_is_refused_with_the_number_that_fit() {
    let in_curved_halls = |courses: &[usize]| {
        let mut exam = exam(&[], courses, "distance=1.3");
        exam.rooms = vec![curved("east", 8), curved("west", 6)];
        exam
    };
    let alone: Capacity =
        in_curved_halls(&[]).capacities(&Control::new()).unwrap().into_iter().sum();
    let tight = in_curved_halls(&[alone.students + 4, 40, 20, 9]);
    assert_eq!(tight.most_who_fit(&Control::new()), Ok(tight.students.len() - 4));
    assert!(matches!(refusal(&tight).cause(), Cause::CourseTooLarge { .. }));
    solve(&in_curved_halls(&[alone.students, 40, 20, 9]));
}

#[test]
fn two_courses_that_are_too_large_together_are_refused() {
    let mut exam = exam(&[(9, 9)], &[25, 23, 3, 2], "around");
    assert_eq!(
        refusal(&exam).to_string(),
        "the hall seats at most 50 under this rule and the class has 53"
    );
    assert_eq!(exam.most_who_fit(&Control::new()), Ok(50));
    exam.settings.overfull = true;
    let found = exam.solve(&Control::new()).unwrap().audit.violations;
    assert!((1..=6).contains(&found.len()), "{}", found.len());
}

#[test]
fn a_seed_gives_the_same_seats_for_any_number_of_threads() {
    let [alone, together] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| solve(&sitting()).plan)
    });
    assert_eq!(alone, together);
}

#[test]
fn a_mix_that_is_stopped_at_once_is_still_safe() {
    let token = CancelToken::new();
    token.cancel();
    let found = sitting().solve(&Control::new().cancel_token(token)).unwrap();
    assert!(found.audit.violations.iter().all(|own| matches!(own, Violation::Unseated { .. })));
    assert!(found.audit.violations.len() < 20);
}

#[test]
fn too_many_courses_for_the_only_room_that_meets_a_need_are_named() {
    let mut exam = sitting();
    exam.settings.courses_per_room = Some(4);
    for seat in &mut exam.rooms[4].seats {
        seat.tags.push("quiet".into());
    }
    for student in [0, 150, 210, 260] {
        exam.students[student].needs = vec![Need::tag("quiet"), Need::tag("front")];
    }
    solve(&exam);
    exam.students[300].needs.push(Need::tag("quiet"));
    let refused = refusal(&exam);
    assert_eq!(
        refused.describe(&exam),
        "c0, c1, c2, c3 and c4 do not fit in r5 with at most 4 courses in a room, and some of \
         their students can sit nowhere else because they need `quiet`"
    );
    assert_eq!(refused.students(), [0, 150, 210, 260, 300]);
    assert_eq!(refused.remedies(), [Remedy::MoreCoursesPerRoom, Remedy::AddSuitableRoom]);
}

#[test]
fn too_many_courses_for_the_rooms_that_they_may_use_are_named() {
    let mut exam = exam(&HALLS, &[5; 10], "sides");
    exam.settings.courses_per_room = Some(3);
    for (index, student) in exam.students.iter_mut().enumerate() {
        student.rooms = vec![index / 5 % 3, (index / 5 + 1) % 3];
    }
    let refused = refusal(&exam);
    let Cause::ConfinedCourses { courses, rooms, .. } = refused.cause() else {
        panic!("{refused}")
    };
    assert_eq!((courses.len(), &rooms[..]), (10, &[0, 1, 2][..]));
    assert_eq!(refused.remedies(), [Remedy::MoreCoursesPerRoom, Remedy::AllowMoreRooms]);

    // One room serves both halves of a course whose lists overlap.
    exam.students.truncate(45);
    exam.students[0].rooms = vec![0, 2];
    solve(&exam);
}

#[test]
fn a_course_gets_the_room_that_meets_its_wishes() {
    let mut exam = exam(&[(6, 8); 2], &[12, 12, 10, 10], "sides");
    for seat in exam.rooms[1].seats.iter_mut().step_by(8) {
        seat.tags.push("left".into());
    }
    for student in &mut exam.students[..4] {
        student.prefers.push(Need::tag("left"));
    }
    for seed in 0..8 {
        exam.settings.seed = seed;
        let found = solve(&exam);
        assert_eq!(found.audit.violations, [], "seed {seed}");
        assert_eq!((pieces(&exam, &found.plan).len(), count_in(&found.plan, 0)), (4, 22));
    }
}

#[test]
fn courses_whose_students_should_be_apart_get_different_rooms() {
    let mut exam = exam(&[(5, 5); 2], &[10; 4], "sides");
    for (index, student) in exam.students[..20].iter_mut().enumerate() {
        student.apart.push((index % 10).to_string());
    }
    for seed in 0..8 {
        exam.settings.seed = seed;
        let plan = solve(&exam).plan;
        let room = |student: usize| plan.seats[student].unwrap().seat.room;
        assert_ne!(room(0), room(10), "seed {seed}");
        assert_eq!(pieces(&exam, &plan).len(), 4);
    }
}

#[test]
fn a_mix_that_is_stopped_undecided_is_a_fair_draw() {
    let mut exam = exam(&[], &[90, 40, 20, 9], "distance=1.3");
    exam.rooms = vec![curved("east", 8), curved("west", 6)];
    let token = CancelToken::new();
    token.cancel();
    let found = exam.solve(&Control::new().cancel_token(token)).unwrap();
    assert!(found.is_fit_undecided);
    let seats: Vec<SeatId> = found.plan.seats[..90].iter().flatten().map(|own| own.seat).collect();
    let rising = seats.windows(2).filter(|pair| pair[0] < pair[1]).count();
    assert!(3 * rising < 2 * seats.len(), "{rising} of {}", seats.len());
    assert!(found.plan.seats[..45].contains(&None));
}

#[test]
fn a_latecomer_of_a_new_course_takes_a_spare_seat_if_no_other_is_safe() {
    let mut exam = exam(&[(1, 7)], &[2, 1], "sides");
    let on = |seat| Placement { seat: SeatId::new(0, seat), version: None };
    keep(&mut exam, &Plan::new([0, 2, 1].map(|seat| Some(on(seat))).into(), vec![on(4), on(6)]));
    exam.students.push(student(2));
    let plan = solve(&exam).plan;
    assert!([4, 6].contains(&plan.seats[3].unwrap().seat.seat));
    assert_eq!(plan.spares.len(), 1);

    exam.settings.courses_per_room = Some(2);
    assert!(refusal(&exam).remedies().contains(&Remedy::MoreCoursesPerRoom));
}

#[test]
fn a_course_that_grows_to_fill_its_hall_moves_few_of_the_others() {
    let mut exam = exam(&[], &[], "distance=1.3");
    exam.rooms = vec![curved("east", 8)];
    let most = exam.capacities(&Control::new()).unwrap()[0].students;
    let size = most * 5 / 6;
    exam.students
        .extend([vec![student(0); size], vec![student(1); 25], vec![student(2); 25]].concat());
    let first = solve(&exam).plan;
    keep(&mut exam, &first);
    exam.students.extend(vec![student(0); most - size]);
    exam.settings.repair = true;
    let second = solve(&exam).plan;
    let others = size..first.seats.len();
    let moved = others.filter(|&own| first.seats[own] != second.seats[own]).count();
    assert!(moved < 20, "{moved}");
}
