//! Plans that are wrong on purpose, each in one way, and exams that cannot be used.

use exam_planner::*;

/// Ann, Bo and Cy in a hall of three rows of five, with an annex of the same size.
fn exam() -> Exam {
    let rooms = ["hall", "annex"].map(|name| Room::grid(name, Size::new(3, 5)));
    Exam::new(rooms.into(), ["Ann", "Bo", "Cy"].map(Student::named).into())
}

/// Seats 0 to 14 are in the hall, and 15 to 29 in the annex.
fn seat(number: usize) -> SeatId {
    SeatId::new(number / 15, number % 15)
}

fn plan(seats: [usize; 3]) -> Plan {
    Plan::new(
        seats.map(|own| Some(Placement { seat: seat(own), version: None })).into(),
        Vec::new(),
    )
}

fn findings(exam: &Exam, plan: &Plan) -> Vec<String> {
    let violations = audit(exam, plan).unwrap().violations;
    violations.iter().map(|own| own.describe(exam).replace(" in hall", "")).collect()
}

/// The findings with Ann, Bo and Cy on A1, A3 and B5, once `change` has been made.
fn after(change: impl FnOnce(&mut Exam)) -> Vec<String> {
    let mut exam = exam();
    change(&mut exam);
    findings(&exam, &plan([0, 2, 9]))
}

fn need(text: &str) -> Vec<Need> {
    vec![text.parse().unwrap()]
}

#[test]
fn a_sound_plan_has_no_violations_and_is_measured() {
    let found = audit(&exam(), &plan([0, 2, 4])).unwrap();
    assert_eq!(
        (&found.violations[..], found.smallest_distance, found.closest_pairs),
        (&[][..], Some(2.0), 2)
    );
}

#[test]
fn seats_that_clash_are_named() {
    let exam = exam();
    assert_eq!(
        findings(&exam, &plan([0, 6, 20])),
        ["Ann on A1 and Bo on B2 can copy from each other"]
    );
    assert_eq!(findings(&exam, &plan([0, 0, 5])), ["Ann on A1 and Bo on A1 have the same seat"]);
    let mut plan = plan([0, 2, 4]);
    plan.spares.extend(plan.seats[2].take().map(|_| Placement { seat: seat(3), version: None }));
    assert_eq!(
        findings(&exam, &plan),
        ["Cy has no seat", "Bo on A3 and the spare seat A4 can copy from each other"]
    );
}

#[test]
fn each_constraint_of_a_seat_is_checked() {
    let tagged = |tag: &str, exam: &mut Exam| exam.rooms[0].seats[0].tags.push(tag.into());
    assert_eq!(after(|exam| tagged("broken", exam)), ["Ann on A1 has a broken seat"]);
    assert_eq!(
        after(|exam| tagged("reserved", exam)),
        ["Ann on A1 has a seat that only a pin may use"]
    );
    let reserve = |exam: &mut Exam| {
        tagged("wheelchair", exam);
        exam.settings.reserve.push("wheelchair".into());
        exam.students[0].pin = Some(Pin::Room(0));
    };
    assert_eq!(after(reserve), ["Ann on A1 has a seat that is reserved for `wheelchair`"]);
    let claimed = |exam: &mut Exam| {
        reserve(exam);
        exam.students[0].prefers = need("wheelchair");
    };
    assert_eq!(after(claimed), [""; 0]);
    assert_eq!(
        after(|exam| exam.students[1].needs = need("aisle|!front")),
        ["Bo on A3 needs `aisle|!front`"]
    );
    assert_eq!(
        after(|exam| exam.students[1].pin = Some(Pin::Room(1))),
        ["Bo on A3 is pinned elsewhere"]
    );
    assert_eq!(
        after(|exam| exam.students[2].prefers = need("front")),
        ["Cy on B5 prefers `front`"]
    );
    assert_eq!(
        after(|exam| exam.students[2].avoids = need("aisle")),
        ["Cy on B5 would rather avoid `aisle`"]
    );
    let kept = Some(Kept { seat: Some(seat(1)), version: None });
    assert_eq!(after(|exam| exam.students[0].kept = kept), ["Ann on A1 had another seat before"]);
}

#[test]
fn each_constraint_of_a_room_is_checked() {
    assert_eq!(
        after(|exam| exam.rooms[0].limit = Some(2)),
        ["hall has 3 seats in use, and its limit is 2"]
    );
    assert_eq!(
        after(|exam| exam.settings.rules.empty_rows = Some(1)),
        ["too few rows are empty between Cy on B5 and Ann on A1"]
    );
    let team =
        |exam: &mut Exam| exam.students.iter_mut().for_each(|own| own.apart.push("x".into()));
    assert_eq!(
        after(team),
        ["Ann on A1 and Bo on A3 are not apart", "Bo on A3 and Cy on B5 are not apart"]
    );
    let listed = |exam: &mut Exam| {
        exam.apart_pairs = vec![[1, 0], [2, 1]];
        exam.settings.apart_distance = Some(2.1);
    };
    assert_eq!(after(listed), ["Ann on A1 and Bo on A3 are not apart"]);
    let strict = |exam: &mut Exam| exam.rooms[0].rules.rule = Some(CopyingRule::Distance(2.1));
    assert_eq!(after(strict), ["Ann on A1 and Bo on A3 can copy from each other"]);
    let mixed = |exam: &mut Exam| {
        strict(exam);
        (exam.students[0].course, exam.students[1].course) = (Some("a".into()), Some("b".into()));
    };
    assert_eq!(after(mixed), [""; 0]);
    assert_eq!(exam().close_pairs(&plan([0, 2, 9])).unwrap(), [[0, 1], [1, 2]]);
}

#[test]
fn distances_follow_coordinates() {
    let at = |label: &str, x| Seat::at_position(label, Position { x, y: 0.0 });
    let mut exam = exam();
    exam.rooms = vec![Room::new("hall", vec![at("P", 0.0), at("Q", 0.9), at("R", 1.7)])];
    assert_eq!(exam.check().unwrap_err().kind(), InvalidKind::Malformed);
    exam.settings.rules.rule = Some(CopyingRule::Distance(0.9));
    assert_eq!(findings(&exam, &plan([0, 1, 2])), ["Bo on Q and Cy on R can copy from each other"]);
}

#[test]
fn nearest_neighbours_with_one_version_are_pointed_out() {
    let (mut exam, mut plan) = (exam(), plan([0, 2, 14]));
    exam.settings.versions = vec!["A".into(), "B".into()];
    for (placement, version) in plan.seats.iter_mut().flatten().zip([0, 0, 1]) {
        placement.version = Some(version);
    }
    assert_eq!(
        findings(&exam, &plan),
        ["Ann on A1 and Bo on A3 are neighbours with the same version"]
    );
}

#[test]
fn the_student_with_a_reason_is_the_exception_to_a_split() {
    let mut exam = exam();
    exam.students.iter_mut().for_each(|own| own.split_key.clone_from(&own.name));
    assert_eq!(findings(&exam, &plan([0, 2, 15])), [""; 0]);
    for excused in [0, 1] {
        let mut exam = exam.clone();
        exam.students[excused].needs = need("front");
        let found = audit(&exam, &plan([15, 2, 17])).unwrap();
        assert_eq!(
            found.violations.iter().map(Violation::students).collect::<Vec<_>>(),
            [[excused]]
        );
    }
}

#[test]
fn what_points_nowhere_or_is_past_a_limit_is_an_error() {
    let kind = |change: &dyn Fn(&mut Exam)| {
        let mut exam = exam();
        change(&mut exam);
        exam.check().err().map(|error| error.kind())
    };
    assert_eq!(kind(&|exam| exam.students[0].pin = Some(Pin::Room(2))), Some(InvalidKind::Unknown));
    assert_eq!(kind(&|exam| exam.apart_pairs.push([0, 3])), Some(InvalidKind::Unknown));
    assert_eq!(kind(&|exam| exam.rooms[1].name = "hall".into()), Some(InvalidKind::Repeated));
    assert_eq!(
        kind(&|exam| exam.rooms[0].seats[1].cell = Some(Point::new(0, 0))),
        Some(InvalidKind::Repeated)
    );
    assert_eq!(kind(&|exam| exam.rooms[0].seats[1].cell = None), Some(InvalidKind::Malformed));
    assert_eq!(
        kind(&|exam| exam.settings.apart_distance = Some(f64::NAN)),
        Some(InvalidKind::Malformed)
    );
    for (sets, expected) in [(500, None), (501, Some(InvalidKind::TooLarge))] {
        let needy = |set: usize| Student::default().needing(Need::tag(set.to_string()));
        assert_eq!(kind(&|exam| exam.students.extend((0..sets).map(needy))), expected);
    }
    assert!(audit(&exam(), &plan([0, 2, 30])).is_err());
}
