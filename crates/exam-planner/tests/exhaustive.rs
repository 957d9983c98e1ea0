//! Holds the planner to a search that tries every seat for every student. Plans are judged by the
//! audit, which has tests of its own and shares no code with the planner.

use std::collections::BTreeSet;

use exam_planner::*;
use grid_core::Random;

const TAGS: [&str; 3] = ["red", "green", "blue"];
const RULES: [&str; 7] =
    ["classic", "classic", "sides", "cross", "around", "distance=2.1", "offsets=0,2/1,1"];

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())]
}

fn room(random: &mut Random, name: usize, most_seats: usize) -> Room {
    let height = 1 + random.below(3);
    let size = Size::new(height, 1 + random.below(most_seats / height));
    let mut room = Room::grid(name.to_string(), size);
    let is_curved = random.chance(0.2);
    for seat in &mut room.seats {
        seat.tags.extend(TAGS.into_iter().filter(|_| random.chance(0.45)).map(Into::into));
        seat.tags.extend(
            ["broken", "reserved"].into_iter().filter(|_| random.chance(0.05)).map(Into::into),
        );
        let cell = seat.cell.unwrap();
        let [x, y] = [cell.col, cell.row].map(|line| line as f64 + random.fraction() * 0.6);
        seat.position = is_curved.then_some(Position { x, y });
    }
    if is_curved && random.chance(0.5) {
        room.seats.iter_mut().for_each(|seat| seat.cell = None);
        room.rules.rule = Some(CopyingRule::Distance(1.3));
    } else if random.chance(0.15) {
        room.rules.empty_rows = Some(1);
    }
    room.limit = random.chance(0.2).then(|| random.below(4));
    room
}

fn needs(random: &mut Random, chance: f64) -> Vec<Need> {
    let texts = ["red", "green", "blue", "red|green", "!blue", "green|!red"];
    texts
        .into_iter()
        .filter(|_| random.chance(chance / 6.0))
        .map(|text| text.parse().unwrap())
        .collect()
}

/// An exam of about a dozen seats that uses every constraint now and then.
fn exam(random: &mut Random, rooms: usize) -> Exam {
    let rooms: Vec<Room> = (0..rooms).map(|name| room(random, name, 2 + 8 / rooms)).collect();
    let seats: usize = rooms.iter().map(|room| room.seats.len()).sum();
    let students =
        (0..(1 + random.below(1 + seats * 2 / 5)).min(5)).map(|id| Student::named(id.to_string()));
    let mut exam = Exam::new(rooms, students.collect());
    let has_courses = random.chance(0.15);
    for index in 0..exam.students.len() {
        let seat = any_seat(random, &exam);
        let student = &mut exam.students[index];
        student.needs = needs(random, 0.4);
        student.pin = [Pin::Seat(seat), Pin::Room(seat.room)].get(random.below(24)).copied();
        student.course = pick(random, &[Some("a"), Some("b"), Some("a"), Some("b"), None])
            .filter(|_| has_courses)
            .map(Into::into);
    }
    exam.settings.rules.rule = Some(pick(random, &RULES).parse().unwrap());
    exam.settings.rules.pitch = Some(pick(random, &["1,1", "0.9,0.55"]).parse().unwrap());
    exam.settings.reserve.extend(random.chance(0.1).then(|| "blue".into()));
    exam.settings.seed = random.bits();
    exam
}

fn any_seat(random: &mut Random, exam: &Exam) -> SeatId {
    let room = random.below(exam.rooms.len());
    SeatId::new(room, random.below(exam.rooms[room].seats.len()))
}

fn count(audit: &Audit, is_counted: fn(&Violation) -> bool) -> usize {
    audit.violations.iter().filter(|violation| is_counted(violation)).count()
}

/// Visits every complete plan that keeps all that always holds, and the rule unless overfull.
fn each_plan(exam: &Exam, plan: &mut Plan, visit: &mut dyn FnMut(&Plan, &Audit)) {
    let found = audit(exam, plan).unwrap();
    let is_broken = |violation: &Violation| match violation {
        Violation::Unseated { .. } => false,
        Violation::CanCopy { .. } => !exam.settings.overfull,
        other => other.is_hard(),
    };
    if found.violations.iter().any(is_broken) {
        return;
    }
    let spares = exam.settings.spare.map_or(0, |spare| spare.for_class(0));
    let next = plan.seats.iter().position(Option::is_none);
    if next.is_none() && plan.spares.len() == spares {
        return visit(plan, &found);
    }
    let taken: Vec<SeatId> =
        plan.seats.iter().flatten().chain(&plan.spares).map(|own| own.seat).collect();
    for (room, own) in exam.rooms.iter().enumerate() {
        for seat in (0..own.seats.len()).filter(|&seat| !taken.contains(&SeatId::new(room, seat))) {
            let placement = Placement { seat: SeatId::new(room, seat), version: None };
            match next {
                Some(student) => plan.seats[student] = Some(placement),
                None => plan.spares.push(placement),
            }
            each_plan(exam, plan, visit);
            match next {
                Some(student) => plan.seats[student] = None,
                None => drop(plan.spares.pop()),
            }
        }
    }
}

/// Asserts for many seeds that the planner's plan has the least `cost` of all, and that it refuses
/// exactly when there is no plan.
fn assert_optimal<Cost: Ord + std::fmt::Debug>(
    seeds: u64,
    make: impl Fn(&mut Random) -> Exam,
    cost: impl Fn(&Exam, &Plan, &Audit) -> Cost,
) {
    let mut seated = 0;
    for seed in 0..seeds {
        let exam = make(&mut Random::new(seed));
        let mut least = None;
        let mut empty = Plan::new(vec![None; exam.students.len()], Vec::new());
        each_plan(&exam, &mut empty, &mut |plan, audit| {
            least = least.take().into_iter().chain([cost(&exam, plan, audit)]).min();
        });
        let found = match exam.solve(&Control::new()) {
            Err(SolveError::Refused(_)) => None,
            other => other.map(|found| cost(&exam, &found.plan, &found.audit)).map(Some).unwrap(),
        };
        assert_eq!(found, least, "seed {seed}");
        seated += u64::from(found.is_some());
    }
    assert!((seeds / 4..seeds).contains(&seated), "{seated} of {seeds} were seated");
}

fn in_one_or_two_rooms(random: &mut Random) -> Exam {
    let rooms = 1 + random.below(2);
    exam(random, rooms)
}

#[test]
fn a_class_is_seated_exactly_when_some_seating_exists() {
    let with_spares = |random: &mut Random| {
        let mut exam = in_one_or_two_rooms(random);
        exam.settings.spare = Some(Spare::Seats(random.below(5) / 3));
        exam
    };
    assert_optimal(400, with_spares, |_, plan, _| plan.spares.len());
}

#[test]
fn a_repair_moves_the_fewest_and_a_refusal_says_how_many() {
    let with_kept = |random: &mut Random| {
        let mut exam = in_one_or_two_rooms(random);
        for index in 0..exam.students.len() {
            let seat = Some(any_seat(random, &exam)).filter(|_| random.chance(0.9));
            exam.students[index].kept = random.chance(0.8).then_some(Kept { seat, version: None });
        }
        exam.settings.repair = true;
        exam
    };
    let moved = |audit: &Audit| count(audit, |own| matches!(own, Violation::Moved { .. }));
    assert_optimal(300, with_kept, |_, _, audit| moved(audit));
    for seed in 0..200 {
        let mut exam = with_kept(&mut Random::new(seed));
        let repaired = exam.solve(&Control::new()).ok().map(|found| moved(&found.audit));
        exam.settings.repair = false;
        let announced = match exam.solve(&Control::new()) {
            Err(SolveError::Refused(refusal)) => refusal.must_move(),
            other => Some(moved(&other.unwrap().audit)),
        };
        assert_eq!(announced, repaired, "seed {seed}");
    }
}

fn loads(exam: &Exam, plan: &Plan) -> Vec<usize> {
    let load = |room| plan.seats.iter().flatten().filter(|own| own.seat.room == room).count();
    (0..exam.rooms.len()).map(load).collect()
}

/// The number of pairs of a course and a room.
fn pairs(exam: &Exam, plan: &Plan) -> usize {
    let seated = exam.students.iter().zip(&plan.seats);
    let pairs = seated.filter_map(|(own, at)| Some((own.course.as_ref()?, (*at)?.seat.room)));
    pairs.collect::<BTreeSet<_>>().len()
}

fn filled(fill: Fill) -> impl Fn(&mut Random) -> Exam {
    move |random| {
        let mut exam = exam(random, 4);
        exam.students.truncate(4);
        exam.settings.fill = fill;
        exam
    }
}

#[test]
fn the_fewest_rooms_are_used_and_of_those_the_smallest() {
    assert_optimal(150, filled(Fill::Fewest), |exam, plan, _| {
        let is_open =
            |seat: &&Seat| !seat.tags.iter().any(|tag| tag == "broken" || tag == "reserved");
        let in_use = exam.rooms.iter().zip(loads(exam, plan)).filter(|(_, load)| *load > 0);
        let seats: Vec<usize> =
            in_use.map(|(room, _)| room.seats.iter().filter(is_open).count()).collect();
        (seats.len(), seats.iter().sum::<usize>())
    });
}

#[test]
fn rooms_in_order_seat_everybody_as_early_as_possible() {
    assert_optimal(100, filled(Fill::InOrder), |exam, plan, _| {
        loads(exam, plan).iter().enumerate().map(|(room, load)| room * load).sum::<usize>()
    });
}

fn with_wishes(random: &mut Random) -> Exam {
    let mut exam = in_one_or_two_rooms(random);
    for student in &mut exam.students {
        (student.prefers, student.avoids) = (needs(random, 1.2), needs(random, 0.5));
    }
    exam
}

/// The smallest distance in millionths, then the pairs at it.
fn crowding(audit: &Audit) -> (i64, usize) {
    (
        audit.smallest_distance.map_or(i64::MIN, |own| -(own * 1e6).round() as i64),
        audit.closest_pairs,
    )
}

#[test]
fn the_most_wishes_are_met_and_then_the_class_is_spread_furthest() {
    let unpinned = |random: &mut Random| {
        let mut exam = with_wishes(random);
        exam.students.iter_mut().for_each(|student| student.pin = None);
        exam
    };
    assert_optimal(300, unpinned, |exam, plan, audit| {
        // Courses are spread by a search that promises no optimum.
        let pairs = pairs(exam, plan);
        (pairs, audit.wishes - audit.wishes_met, (pairs == 0).then(|| crowding(audit)))
    });
}

#[test]
fn the_fewest_pairs_are_not_apart_and_then_the_most_wishes_are_met() {
    let with_teams = |random: &mut Random| {
        let mut exam = with_wishes(random);
        for student in &mut exam.students {
            student
                .apart
                .extend(["x", "y"].into_iter().filter(|_| random.chance(0.5)).map(Into::into));
        }
        exam.settings.apart_distance = random.chance(0.5).then_some(2.2);
        exam
    };
    assert_optimal(250, with_teams, |exam, plan, audit| {
        (
            pairs(exam, plan),
            count(audit, |own| matches!(own, Violation::NotApart { .. })),
            audit.wishes - audit.wishes_met,
        )
    });
}

#[test]
fn an_overfull_class_gets_the_fewest_copying_pairs() {
    let overfull = |random: &mut Random| {
        let mut exam = exam(random, 1);
        exam.rooms[0].seats.truncate(8);
        exam.students.retain(|student| student.pin.is_none());
        exam.students.resize(4, Student::default());
        exam.settings.overfull = true;
        exam
    };
    assert_optimal(120, overfull, |_, _, audit| {
        count(audit, |own| matches!(own, Violation::CanCopy { .. }))
    });
}

/// Any mixture of what limits the search for the widest seating.
fn with_anything(random: &mut Random) -> Exam {
    let rooms = 1 + random.below(3);
    let mut exam = exam(random, rooms);
    exam.students.truncate(3);
    exam.students.resize(exam.students.len().max(2), Student::default());
    let [has_wishes, has_teams, has_kept, is_split] =
        [0.5, 0.4, 0.15, 0.1].map(|own| random.chance(own));
    for index in 0..exam.students.len() {
        let kept = Kept { seat: Some(any_seat(random, &exam)), version: None };
        let student = &mut exam.students[index];
        if has_wishes {
            (student.prefers, student.avoids) = (needs(random, 1.2), needs(random, 0.3));
        }
        student.apart = Vec::from_iter(has_teams.then(|| "team".into()));
        student.kept = (has_kept && random.chance(0.5)).then_some(kept);
        student.split_key = is_split.then(|| index.to_string());
    }
    if random.chance(0.2) {
        exam.rooms[0].tags.push(pick(random, &TAGS).into());
        exam.rooms[0].shared = Some(random.chance(0.5));
    }
    if random.chance(0.1) {
        exam.kept_spares.push(Placement { seat: any_seat(random, &exam), version: None });
    }
    exam.settings.fill = pick(random, &[Fill::Spread, Fill::Fewest, Fill::InOrder]);
    (exam.settings.repair, exam.settings.overfull) = (true, random.chance(0.1));
    exam
}

#[test]
fn a_distance_that_is_proved_best_is_never_beaten_in_the_same_rooms() {
    let mut claims = 0;
    for seed in 0..700 {
        let mut exam = with_anything(&mut Random::new(seed));
        let found = match exam.solve(&Control::new()) {
            Err(SolveError::Refused(_)) => continue,
            other => other.unwrap(),
        };
        if !found.is_distance_best {
            continue;
        }
        claims += 1;
        let used = loads(&exam, &found.plan);
        for (room, _) in exam.rooms.iter_mut().zip(used).filter(|(_, load)| *load == 0) {
            room.limit = Some(0);
        }
        exam.settings.overfull = false;
        let mut empty = Plan::new(vec![None; exam.students.len()], Vec::new());
        each_plan(&exam, &mut empty, &mut |_, other| {
            let is_wider = crowding(other).0 < crowding(&found.audit).0;
            assert!(!is_wider || other.wishes_met < found.audit.wishes_met, "seed {seed}");
        });
    }
    assert!(claims > 100, "only {claims} claims were tested");
}

/// A class that is often too large or too demanding.
fn demanding(random: &mut Random) -> Exam {
    let mut exam = with_anything(random);
    exam.students.extend(vec![Student::default(); random.below(3)]);
    for student in &mut exam.students {
        student.needs.extend(needs(random, 0.7));
    }
    exam.settings.spare = Some(Spare::Seats(random.below(6) / 2));
    (exam.settings.repair, exam.settings.overfull) = (random.chance(0.3), false);
    exam
}

fn refusal_of(exam: &Exam) -> Option<Refusal> {
    match exam.check_fit(&Control::new()) {
        Err(SolveError::Refused(refusal)) => Some(refusal),
        other => other.unwrap().map(|stopped| panic!("{stopped:?}")),
    }
}

fn numbers_in(text: &str) -> Vec<usize> {
    text.split([' ', ',', ';']).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn the_figures_of_a_refusal_agree_with_its_verdict() {
    let mut with_figures = [0; 3];
    for seed in 0..3000 {
        let exam = demanding(&mut Random::new(seed));
        let Some(refusal) = refusal_of(&exam) else { continue };
        if let (Some(moves), Cause::SeatUnusable { more, .. }) =
            (refusal.must_move(), refusal.cause())
        {
            assert!(moves > *more, "seed {seed}");
        }
        assert_ne!(refusal.must_move(), Some(0), "seed {seed}");
        let (kind, asked, available) = match refusal.cause() {
            Cause::TooFewPlaces { class, places, without_fixed, .. } => {
                assert_eq!(class.students, exam.students.len(), "seed {seed}");
                assert!(
                    without_fixed.is_none_or(|more| more.count() > places.count()),
                    "seed {seed}"
                );
                (0, class.students + class.spares, places.count())
            }
            Cause::Shortage { demand, places, .. } => {
                assert!(!demand.wants.is_empty(), "seed {seed}");
                (1, demand.count.students + demand.count.spares, places.count())
            }
            Cause::OverLimit { students, limit, .. } => (2, *students, *limit),
            Cause::Rivalry { demands, .. } => {
                let counts = demands.iter().map(|own| own.count.students + own.count.spares);
                assert!(counts.sum::<usize>() >= 2, "seed {seed}");
                continue;
            }
            _ => continue,
        };
        with_figures[kind] += 1;
        assert!(asked > available, "seed {seed}: {refusal}");
        let mut shown = numbers_in(&refusal.headline());
        assert_eq!((shown.pop(), shown.iter().sum()), (Some(available), asked), "seed {seed}");
    }
    assert!(with_figures.iter().all(|&count| count > 5), "{with_figures:?}");
}

#[test]
fn the_needs_blamed_are_enough_for_a_refusal_and_each_one_counts() {
    let mut tested = 0;
    for seed in 0..3000 {
        let mut exam = demanding(&mut Random::new(seed));
        exam.settings.repair = true;
        let Some(refusal) = refusal_of(&exam) else { continue };
        let blamed = refusal.needs();
        assert!(blamed.iter().all(|(student, _)| refusal.students().contains(student)));
        if blamed.is_empty() || refusal.kind() != RefusalKind::Needs {
            continue;
        }
        // Everybody else's needs are turned into wishes, and the class is still refused.
        let with_only = |needs: &[(usize, Need)]| {
            let mut exam = exam.clone();
            for (index, student) in exam.students.iter_mut().enumerate() {
                let is_waived = |need: &mut Need| !needs.contains(&(index, need.clone()));
                student.prefers.extend(student.needs.extract_if(.., is_waived));
            }
            refusal_of(&exam)
        };
        assert!(with_only(&blamed).is_some(), "seed {seed}: {refusal}");
        if with_only(&[]).is_some() || !matches!(refusal.cause(), Cause::Shortage { .. }) {
            continue;
        }
        tested += 1;
        // Without any one of them, those blamed can be seated, though perhaps not with the rest.
        for (_, waived) in &blamed {
            let others: Vec<_> = blamed.iter().filter(|own| own.1 != *waived).cloned().collect();
            let is_still_short = |next: Refusal| {
                next.students() == refusal.students()
                    && matches!(next.cause(), Cause::Shortage { .. })
            };
            assert!(!with_only(&others).is_some_and(is_still_short), "seed {seed}: {refusal}");
        }
    }
    assert!(tested > 50, "only {tested} refusals were tested");
}

/// A tight class of up to three courses, with every constraint on courses and rooms now and then.
fn mix(random: &mut Random) -> Exam {
    let rooms = 1 + random.below(3);
    let mut exam = exam(random, rooms);
    let seats: usize = exam.rooms.iter().map(|room| room.seats.len()).sum();
    exam.students.resize((1 + seats / 2).min(5), Student::default());
    for room in exam.rooms.iter_mut().filter(|room| room.has_cells()) {
        room.rules.one_per_bench = Some(random.chance(0.25));
        room.spaced = random.chance(0.1);
    }
    let lists: Vec<Vec<usize>> =
        (0..3).map(|_| (0..rooms).filter(|_| random.chance(0.25)).collect()).collect();
    let courses = pick(random, &[1, 2, 2, 3, 3]);
    for student in &mut exam.students {
        let course = random.below(courses);
        student.course = random.chance(0.92).then(|| course.to_string());
        student.rooms = lists[if random.chance(0.9) { course } else { 0 }].clone();
    }
    exam.settings.courses_per_room = random.chance(0.4).then(|| 1 + random.below(2));
    exam
}

#[test]
fn a_mix_is_seated_exactly_when_some_seating_exists_and_in_the_fewest_pairs() {
    let with_spares = |random: &mut Random| {
        let mut exam = mix(random);
        exam.settings.spare = Some(Spare::Seats(random.below(5) / 4));
        exam
    };
    assert_optimal(400, with_spares, |exam, plan, _| pairs(exam, plan));
}

#[test]
fn the_rooms_of_a_mix_are_chosen_before_its_pairs() {
    let filled = |fill: Fill| {
        move |random: &mut Random| {
            let mut exam = mix(random);
            exam.settings.fill = fill;
            exam
        }
    };
    assert_optimal(120, filled(Fill::Fewest), |exam, plan, _| {
        loads(exam, plan).iter().filter(|&&load| load > 0).count()
    });
    assert_optimal(120, filled(Fill::InOrder), |exam, plan, _| {
        let rooms = plan.seats.iter().flatten().map(|own| own.seat.room);
        (rooms.sum::<usize>(), pairs(exam, plan))
    });
}

#[test]
fn a_repair_of_a_mix_moves_the_fewest() {
    let with_kept = |random: &mut Random| {
        let mut exam = mix(random);
        for index in 0..exam.students.len() {
            let seat = Some(any_seat(random, &exam));
            exam.students[index].kept = random.chance(0.7).then_some(Kept { seat, version: None });
        }
        exam.settings.repair = true;
        exam
    };
    assert_optimal(200, with_kept, |_, _, audit| {
        count(audit, |own| matches!(own, Violation::Moved { .. }))
    });
}

#[test]
fn an_overfull_mix_gets_the_fewest_copying_pairs() {
    let overfull = |random: &mut Random| {
        let mut exam = mix(random);
        exam.students.retain(|student| student.pin.is_none());
        exam.students.truncate(4);
        exam.settings.overfull = true;
        exam
    };
    assert_optimal(120, overfull, |_, _, audit| {
        count(audit, |own| matches!(own, Violation::CanCopy { .. }))
    });
}

#[test]
fn no_part_of_a_mix_that_can_be_seated_is_larger_than_the_most_who_fit() {
    let (mut short, mut exact) = (0, 0);
    for seed in 0..300 {
        let mut exam = mix(&mut Random::new(seed));
        exam.students.extend_from_within(..exam.students.len().min(2));
        for student in &mut exam.students {
            (student.needs, student.pin) = (Vec::new(), None);
        }
        exam.settings.reserve.clear();
        let (most, size) = (exam.most_who_fit(&Control::new()).unwrap(), exam.students.len());
        let some_fit = |count: usize| {
            (0..1_usize << size).filter(|set| set.count_ones() as usize == count).any(|set| {
                let students = (0..size).filter(|index| set >> index & 1 == 1);
                let students = students.map(|index| exam.students[index].clone()).collect();
                let mut part = exam.clone();
                part.students = students;
                refusal_of(&part).is_none()
            })
        };
        assert!(most <= size && !some_fit(most + 1), "seed {seed}");
        short += usize::from(most < size);
        exact += usize::from(most < size && some_fit(most));
    }
    assert!(short > 100 && 10 * exact > 8 * short, "{exact} of {short} bounds were reached");
}
