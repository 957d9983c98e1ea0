//! Halls of real size, and what each setting does in them.

use std::time::Duration;

use exam_planner::*;

fn exam(sizes: &[(usize, usize)], students: usize) -> Exam {
    let rooms = sizes
        .iter()
        .zip(1..)
        .map(|(&(rows, cols), n)| Room::grid(format!("r{n}"), Size::new(rows, cols)));
    Exam::new(rooms.collect(), (0..students).map(|id| Student::named(format!("{id:04}"))).collect())
}

fn solve(exam: &Exam) -> Solution {
    exam.solve(&Control::new()).unwrap()
}

fn refusal(exam: &Exam) -> Refusal {
    match exam.solve(&Control::new()) {
        Err(SolveError::Refused(refusal)) => refusal,
        other => panic!("not refused: {other:?}"),
    }
}

fn loads<'a>(exam: &Exam, placements: impl IntoIterator<Item = &'a Placement>) -> Vec<usize> {
    let mut loads = vec![0; exam.rooms.len()];
    placements.into_iter().for_each(|placement| loads[placement.seat.room] += 1);
    loads
}

fn keep(exam: &mut Exam, plan: &Plan) {
    for (student, placement) in exam.students.iter_mut().zip(&plan.seats) {
        student.kept = placement.map(|own| Kept { seat: Some(own.seat), version: own.version });
    }
    (exam.kept_spares, exam.settings.spare) = (plan.spares.clone(), None);
}

#[test]
fn spreading_reaches_and_proves_the_distances_that_fit() {
    for (size, students, distance) in
        [((17, 30), 27, 5.0), ((16, 26), 57, 8_f64.sqrt()), ((7, 7), 4, 6.0)]
    {
        let found = solve(&exam(&[size], students));
        assert_eq!((found.audit.smallest_distance, found.is_distance_best), (Some(distance), true));
    }
}

#[test]
fn every_seed_leaves_the_fewest_closest_pairs_in_a_hall_with_an_aisle() {
    const AISLE: usize = 9;
    let broken = [(0, 14), (3, 0), (3, 10), (7, 3), (7, 4)].map(|(row, col)| Point::new(row, col));
    let is_seat = |cell: Point| cell.col != AISLE && !broken.contains(&cell);
    let mut exam = exam(&[(8, 20)], 40);
    exam.rooms[0].seats.retain(|seat| seat.cell.is_some_and(is_seat));
    for seed in 1..=10 {
        exam.settings.seed = seed;
        let audit = solve(&exam).audit;
        assert_eq!((audit.smallest_distance, audit.closest_pairs), (Some(2.0), 24), "seed {seed}");
    }
}

#[test]
fn a_regular_pattern_is_chosen_where_it_is_as_good() {
    // A hall of even width has one column to spare, and the gap could be anywhere.
    let mut exam = exam(&[(8, 10)], 38);
    for seed in 0..5 {
        exam.settings.seed = seed;
        let seats = solve(&exam).plan.seats.into_iter().flatten();
        let columns: Vec<usize> =
            seats.filter_map(|own| Some(exam.seat(own.seat)?.cell?.col)).collect();
        assert!(columns.iter().all(|column| column % 2 == columns[0] % 2), "seed {seed}");
    }
}

#[test]
fn reserved_rooms_and_seats_go_only_to_those_who_ask() {
    let mut exam = exam(&[(4, 5), (3, 5)], 14);
    exam.rooms[1].tags.push("extra-time".into());
    exam.settings.reserve.push("extra-time".into());
    exam.students[0].needs.push(Need::tag("extra-time"));
    let refused = refusal(&exam);
    assert!(
        refused.to_string().starts_with("13 students need a seat that is not reserved but only 12")
    );
    assert_eq!(
        (refused.kind(), refused.remedies()[0]),
        (RefusalKind::Capacity, Remedy::ReleaseReserved)
    );
    exam.students.pop();
    assert_eq!(loads(&exam, solve(&exam).plan.seats.iter().flatten()), [12, 1]);
}

#[test]
fn a_refusal_names_the_students_and_seats_to_blame() {
    let mut exam = exam(&[(3, 5)], 6);
    exam.students[2..].iter_mut().for_each(|own| own.needs.push(Need::tag("front")));
    let refused = refusal(&exam);
    assert_eq!(
        refused.to_string(),
        "4 students need `front` but only 3 such seats can be used together"
    );
    assert_eq!((refused.students(), refused.seats().len()), (&[2, 3, 4, 5][..], 5));
    assert_eq!(refused.remedies()[0], Remedy::NeedsAsWishes);
}

#[test]
fn two_courses_fill_every_seat_and_empty_rows_halve_a_hall() {
    let mut exam = exam(&[(8, 10)], 80);
    exam.students
        .iter_mut()
        .zip(["a", "b"].iter().cycle())
        .for_each(|(own, &name)| own.course = Some(name.into()));
    assert!(solve(&exam).audit.is_sound());
    let mut exam = self::exam(&[(9, 40)], 100);
    exam.settings.rules.empty_rows = Some(1);
    assert_eq!(exam.capacities(&Control::new()).unwrap()[0].to_string(), "100");
    assert!(solve(&exam).audit.is_sound());
}

#[test]
fn rooms_are_filled_as_asked() {
    let mut exam = exam(&[(4, 10), (6, 10), (10, 10), (5, 10)], 72);
    for (fill, expected) in [(Fill::InOrder, [20, 30, 22, 0]), (Fill::Fewest, [0, 0, 48, 24])] {
        exam.settings.fill = fill;
        let found = loads(&exam, solve(&exam).plan.seats.iter().flatten());
        assert!(
            found.iter().zip(expected).all(|(own, wanted)| own.abs_diff(wanted)
                <= 2 * usize::from(fill == Fill::Fewest && wanted > 0)),
            "{found:?}"
        );
    }
}

#[test]
fn a_split_class_has_only_the_exceptions_that_needs_force() {
    let mut exam = exam(&[(6, 10), (6, 10), (6, 10)], 60);
    exam.rooms[2].seats[0].tags.push("low".into());
    for (index, student) in exam.students.iter_mut().enumerate() {
        student.split_key.clone_from(&student.name);
        student.needs.extend([Need::tag("aisle")].into_iter().filter(|_| index % 7 == 3));
    }
    exam.students[1].needs.push(Need::tag("low"));
    let violations = solve(&exam).audit.violations;
    assert_eq!(violations.iter().map(Violation::students).collect::<Vec<_>>(), [[1]]);
}

#[test]
fn a_new_room_takes_the_run_of_a_cancelled_one() {
    for (cancelled, seed) in [0, 1, 2].into_iter().flat_map(|room| [(room, 1), (room, 2)]) {
        let mut exam = exam(&[(6, 10), (6, 10), (6, 10)], 66);
        exam.students.iter_mut().for_each(|own| own.split_key.clone_from(&own.name));
        (exam.settings.seed, exam.settings.repair) = (seed, true);
        let first = solve(&exam).plan;
        keep(&mut exam, &first);
        exam.rooms[cancelled] = Room::grid("gym", Size::new(7, 12));
        for kept in exam.students.iter_mut().filter_map(|own| own.kept.as_mut()) {
            kept.seat = kept.seat.filter(|seat| seat.room != cancelled);
        }
        let Solution { plan, audit, .. } = solve(&exam);
        let is_exception = |own: &&Violation| matches!(own, Violation::OutOfRun { .. });
        assert_eq!(audit.violations.iter().filter(is_exception).count(), 0, "{cancelled}, {seed}");
        let loads = loads(&exam, plan.seats.iter().flatten());
        assert!(loads.iter().all(|&load| load < 30), "a room is packed: {loads:?}");
    }
}

#[test]
fn teams_are_kept_apart_and_the_next_exam_has_new_neighbours() {
    let mut exam = exam(&[(10, 20)], 60);
    exam.students
        .iter_mut()
        .zip(0..)
        .for_each(|(own, index)| own.apart.push((index / 4).to_string()));
    let first = solve(&exam);
    exam.apart_pairs = exam.close_pairs(&first.plan).unwrap();
    assert!(first.audit.violations.is_empty() && exam.apart_pairs.len() > 60);
    let second = solve(&exam).audit;
    assert_eq!(
        (second.violations, second.smallest_distance),
        (vec![], first.audit.smallest_distance)
    );
}

#[test]
fn spares_are_shared_out_stay_put_and_go_to_newcomers_first() {
    let mut exam = exam(&[(10, 10), (3, 5), (3, 5)], 40);
    (exam.settings.spare, exam.settings.versions) =
        ("10%".parse().ok(), vec!["A".into(), "B".into()]);
    let first = solve(&exam).plan;
    assert_eq!(loads(&exam, &first.spares), [2, 1, 1]);
    keep(&mut exam, &first);
    assert_eq!(solve(&exam).plan, first);

    exam.students.push(Student::named("late"));
    let second = solve(&exam);
    let mut used = [second.plan.spares, vec![second.plan.seats[40].unwrap()]].concat();
    used.sort_by_key(|placement| placement.seat);
    assert_eq!(
        (used, &second.plan.seats[..40], second.notes),
        (first.spares, &first.seats[..], vec![])
    );
    exam.settings.spare = Some(Spare::Seats(4));
    assert_eq!(solve(&exam).plan.spares.len(), 4);
}

#[test]
fn a_cancelled_room_moves_only_its_own_students() {
    let mut exam = exam(&[(10, 10), (10, 10), (4, 10)], 48);
    let first = solve(&exam).plan;
    let displaced = loads(&exam, first.seats.iter().flatten())[2];
    keep(&mut exam, &first);
    exam.rooms.pop();
    for kept in exam.students.iter_mut().filter_map(|student| student.kept.as_mut()) {
        kept.seat = kept.seat.filter(|seat| seat.room < 2);
    }
    let refused = refusal(&exam);
    assert_eq!((refused.must_move(), refused.remedies()[0]), (Some(displaced), Remedy::Repair));
    exam.settings.repair = true;
    assert_eq!(solve(&exam).audit.violations.len(), displaced);
}

#[test]
fn those_who_can_copy_get_different_versions() {
    for (rule, students, versions) in [("classic", 55, 2), ("classic", 100, 2), ("around", 100, 4)]
    {
        let mut exam = exam(&[(10, 10)], students);
        (exam.settings.rules.rule, exam.settings.overfull) = (Some(rule.parse().unwrap()), true);
        exam.settings.versions = (0..versions).map(|version: u8| version.to_string()).collect();
        let Solution { plan, audit, .. } = solve(&exam);
        let copying =
            audit.violations.iter().filter(|own| matches!(own, Violation::CanCopy { .. }));
        let pairs: Vec<Vec<usize>> = copying.map(Violation::students).collect();
        let version = |student: usize| plan.seats[student].unwrap().version;
        assert!(
            !pairs.is_empty() && pairs.iter().all(|pair| version(pair[0]) != version(pair[1])),
            "{rule}"
        );
    }
}

#[test]
fn when_time_runs_out_needs_come_before_spare_seats() {
    let mut exam = exam(&[(1, 3)], 1);
    exam.students[0].needs.push("!aisle".parse().unwrap());
    exam.settings.spare = Some(Spare::Seats(1));
    let found = exam.solve(&Control::new().time_limit(Duration::ZERO)).unwrap();
    assert_eq!(found.plan.seats[0].map(|own| own.seat.seat), Some(1));
    assert_eq!(
        (found.stopped, found.notes),
        (Some(Stopped::TimedOut), vec![Note::SparesNotFound { found: 0, asked: 1 }])
    );
}

#[test]
fn a_stop_that_comes_after_the_last_search_is_not_blamed() {
    let token = CancelToken::new();
    let control = Control::new().cancel_token(token.clone()).on_progress(move |progress| {
        if progress == Progress::Stage("dealing the seats") {
            token.cancel();
        }
    });
    let exam = exam(&[(4, 5)], 3);
    assert_eq!(exam.solve(&control).unwrap(), solve(&exam));
}

#[test]
fn a_solve_that_is_cancelled_under_way_still_gives_a_safe_plan() {
    let token = CancelToken::new();
    let control = Control::new().cancel_token(token.clone()).on_progress(move |progress| {
        if progress == Progress::Stage("spreading out") {
            token.cancel();
        }
    });
    let found = exam(&[(20, 20)], 50).solve(&control).unwrap();
    assert_eq!((found.stopped, found.audit.is_sound()), (Some(Stopped::Cancelled), true));
}

#[test]
fn a_seed_gives_the_same_plan_on_any_number_of_threads() {
    let mut exam = exam(&[(6, 9), (5, 12)], 25);
    exam.students[..12].iter_mut().for_each(|own| own.prefers.push(Need::tag("front")));
    let on = |threads, exam: &Exam| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| solve(exam).plan)
    };
    let first = on(1, &exam);
    assert_eq!(first, on(4, &exam));
    exam.settings.seed = 1;
    assert_ne!(first, on(1, &exam));
}

#[test]
fn empty_seats_do_not_put_the_versions_out_of_step() {
    // Every other column is in use, but for one seat in each, and nobody may move.
    let mut exam = exam(&[(8, 11)], 42);
    let holes = [4, 2, 1, 6, 3, 5];
    let is_used = |seat: &usize| (seat % 11).is_multiple_of(2) && holes[seat % 11 / 2] != seat / 11;
    for (student, seat) in exam.students.iter_mut().zip((0..88).filter(is_used)) {
        student.pin = Some(Pin::Seat(SeatId::new(0, seat)));
    }
    exam.settings.versions = vec!["A".into(), "B".into()];
    let placements: Vec<Placement> = solve(&exam).plan.seats.into_iter().flatten().collect();
    let on = |seat: usize| placements.iter().find(|own| own.seat.seat == seat)?.version;
    let agree = |a: usize, b: usize| on(a).is_some() && on(a) == on(b);
    let beside = (0..88).filter(|&seat| seat % 11 < 9 && agree(seat, seat + 2)).count();
    let across_a_hole = (0..66).filter(|&seat| on(seat + 11).is_none() && agree(seat, seat + 22));
    // A chequerboard has one such pair for each hole.
    assert!(beside + across_a_hole.count() <= holes.len());
}

#[test]
fn an_overfull_exam_keeps_as_many_spare_seats_as_fit() {
    let mut exam = exam(&[(3, 1)], 0);
    (exam.settings.spare, exam.settings.overfull) = (Some(Spare::Seats(9)), true);
    assert_eq!(solve(&exam).notes, [Note::FewerSpares { found: 3, asked: 9 }]);
}

#[test]
fn a_newcomer_takes_the_spare_seat_that_keeps_them_apart() {
    for (kept, far) in [(2, 8), (6, 0)] {
        let mut exam = exam(&[(1, 9)], 2);
        let on = |seat| Placement { seat: SeatId::new(0, seat), version: None };
        keep(&mut exam, &Plan::new(vec![Some(on(kept)), None], vec![on(0), on(8)]));
        exam.students.iter_mut().for_each(|student| student.apart.push("team".into()));
        let plan = solve(&exam).plan;
        assert_eq!((plan.seats[1], plan.spares), (Some(on(far)), vec![on(8 - far)]));
    }
}

#[test]
fn pairs_who_can_copy_sit_across_a_table_rather_than_side_by_side() {
    let mut exam = exam(&[(2, 2)], 2);
    (exam.settings.rules.rule, exam.settings.overfull) = (Some("around".parse().unwrap()), true);
    for seed in 0..8 {
        exam.settings.seed = seed;
        assert_eq!(solve(&exam).audit.smallest_distance, Some(2_f64.sqrt()), "seed {seed}");
    }
}

#[test]
fn a_refusal_names_each_seat_once_and_needs_in_any_order() {
    let mut exam = exam(&[(1, 9)], 3);
    let tags = [Need::tag("low"), Need::tag("left")];
    for seat in [0, 8] {
        exam.rooms[0].seats[seat].tags = vec!["low".into(), "left".into()];
    }
    exam.rooms[0].seats[8].tags.push(Seat::RESERVED.into());
    exam.students[0].needs = tags.to_vec();
    exam.students[1].needs = tags.into_iter().rev().collect();
    let text = refusal(&exam).describe(&exam);
    assert!(text.starts_with("2 students need `l"), "{text}");

    exam.students[1].course = Some("a".into());
    exam.students[2].course = Some("b".into());
    let text = refusal(&exam).describe(&exam);
    assert_eq!(text.matches("A9").count(), 1, "{text}");
}

#[test]
fn a_distance_is_not_called_best_where_another_goal_has_cost_some() {
    let mut team = exam(&[(5, 3)], 2);
    for student in &mut team.students {
        student.prefers.push(Need::tag("front"));
        student.apart.push("team".into());
    }
    let found = solve(&team);
    assert_eq!((found.audit.wishes_met, found.is_distance_best), (1, false));

    for (students, is_best) in [(4, true), (14, false)] {
        let mut in_order = exam(&[(4, 5), (8, 9)], students);
        in_order.settings.fill = Fill::InOrder;
        assert_eq!(solve(&in_order).is_distance_best, is_best, "{students} students");
    }
}

#[test]
fn a_room_is_kept_or_shared_as_it_says() {
    let mut exam = exam(&[(4, 5), (3, 5)], 14);
    exam.rooms[1].tags = vec!["quiet".into(), "extra-time".into()];
    exam.students[0].needs.push(Need::tag("quiet"));
    exam.students[1].pin = Some(Pin::Room(1));
    let state = |exam: &Exam| {
        (loads(exam, solve(exam).plan.seats.iter().flatten())[1], exam.is_private(&exam.rooms[1]))
    };
    assert!(matches!(state(&exam), (3.., false)));
    let mixed = solve(&exam).plan;

    exam.rooms[1].shared = Some(false);
    assert_eq!(state(&exam), (2, true));
    let intruder = audit(&exam, &mixed).unwrap().violations[0].describe(&exam);
    assert!(intruder.ends_with("reserved for `quiet|extra-time`"), "{intruder}");

    // A tag that is reserved by name is the only one that opens the room.
    exam.settings.reserve.push("extra-time".into());
    assert_eq!(refusal(&exam).students(), [0]);

    exam.rooms[1].shared = Some(true);
    assert!(matches!(state(&exam), (3.., false)));
    // Tags on single seats still reserve them, which leaves two corners open.
    for seat in &mut exam.rooms[1].seats[1..14] {
        seat.tags.push("extra-time".into());
    }
    assert_eq!(state(&exam), (2, false));
    exam.rooms[1].private = Some(true);
    assert_eq!(state(&exam), (2, true));
}

#[test]
fn a_refusal_blames_only_the_needs_that_are_its_cause() {
    let mut exam = exam(&[(3, 5)], 6);
    exam.rooms[0].seats[0].tags.push("wheelchair".into());
    for student in &mut exam.students[2..] {
        student.needs.push(Need::tag("front"));
    }
    exam.students[3].needs.insert(0, Need::tag("wheelchair"));
    let refused = refusal(&exam);
    assert_eq!(refused.needs(), [2, 3, 4, 5].map(|student| (student, Need::tag("front"))));
    assert_eq!(refused.headline(), "4 students, suitable seats for 3");
    for (student, need) in refused.needs() {
        exam.students[student].needs.retain(|own| *own != need);
        exam.students[student].prefers.push(need);
    }
    assert_eq!(solve(&exam).plan.seats[3].unwrap().seat.seat, 0);
}

#[test]
fn a_refusal_counts_spare_seats_and_can_do_without_names() {
    let mut exam = exam(&[(3, 5)], 8);
    exam.settings.spare = Some(Spare::Seats(2));
    assert_eq!(refusal(&exam).headline(), "8 students and 2 spare seats, room for 9");
    for (student, seat) in [(0, 0), (1, 1)] {
        exam.students[student].pin = Some(Pin::Seat(SeatId::new(0, seat)));
    }
    let refused = refusal(&exam);
    assert_eq!(
        refused.describe(&exam),
        "the pins A1 and A2 can copy from each other: 0000 and 0001"
    );
    assert_eq!(
        refused.to_string(),
        "the pins seat 1 in room 1 and seat 2 in room 1 can copy from each other: student 1 and student 2"
    );
}

fn with_versions(mut exam: Exam, count: usize) -> Exam {
    exam.settings.versions = (0..count).map(|version| version.to_string()).collect();
    exam
}

fn same_versions(exam: &Exam, plan: &Plan) -> usize {
    let violations = audit(exam, plan).unwrap().violations;
    violations.iter().filter(|own| matches!(own, Violation::SameVersion { .. })).count()
}

#[test]
fn a_pinned_version_beats_a_kept_one_and_the_paper_on_a_spare_seat() {
    let mut exam = with_versions(exam(&[(4, 7)], 6), 2);
    exam.settings.spare = Some(Spare::Seats(1));
    let first = solve(&exam).plan;
    keep(&mut exam, &first);
    exam.students.push(Student::named("late"));
    let other = |placement: Placement| placement.version.map(|version| 1 - version);
    let pins = [other(first.seats[0].unwrap()), other(first.spares[0])];
    [exam.students[0].version, exam.students[6].version] = pins;
    let mut plan = solve(&exam).plan;
    assert_eq!([0, 6].map(|student| plan.seats[student].unwrap().version), pins);

    plan.seats[0] = first.seats[0];
    let found = audit(&exam, &plan).unwrap();
    assert!(!found.is_sound() && matches!(found.violations[0], Violation::WrongVersion { .. }));
    exam.students[6].version = Some(2);
    assert_eq!(exam.check().unwrap_err().student(), Some(6));
}

#[test]
fn students_swap_seats_to_keep_their_pinned_versions_apart() {
    for (seed, pinned) in [(0, 48), (1, 48), (2, 20)] {
        let mut exam = with_versions(exam(&[(8, 11)], 48), 2);
        exam.settings.seed = seed;
        for (index, student) in exam.students[..pinned].iter_mut().enumerate() {
            student.version = Some(index % 2);
            student.apart.extend((index < 6).then(|| (index / 2).to_string()));
        }
        let Solution { plan, audit, .. } = solve(&exam);
        assert_eq!(audit.violations, [], "seed {seed}");
        let on = |seat| plan.seats.iter().flatten().find(|own| own.seat.seat == seat)?.version;
        assert!((0..77).all(|seat| on(seat).is_none() || on(seat) != on(seat + 11)), "seed {seed}");
    }
}

#[test]
fn versions_are_dealt_to_any_plan_without_moving_anybody() {
    let mut exam = with_versions(exam(&[(1, 6)], 5), 2);
    exam.rooms[0].seats[2].tags.push(Seat::BROKEN.into());
    exam.students[0].course = Some("a".into());
    exam.students[4].version = Some(1);
    let on = |seat, version| Placement { seat: SeatId::new(0, seat), version };
    let plan = |versions: [Option<usize>; 6]| {
        let mut all = [0, 1, 2, 2, 3, 4].into_iter().zip(versions).map(|(seat, own)| on(seat, own));
        Plan::new(all.by_ref().take(5).map(Some).collect(), all.collect())
    };
    let deal = |versions| exam.deal_versions(&plan(versions), &Control::new());
    assert_eq!(deal([None; 6]), Ok(plan([0, 1, 0, 0, 1, 0].map(Some))));
    assert_eq!(
        deal([None, Some(0), None, Some(0), Some(0), None]),
        Ok(plan([1, 0, 0, 0, 1, 0].map(Some)))
    );
    assert!(deal([Some(2); 6]).is_err());
}

#[test]
fn no_other_version_would_suit_a_student_who_was_moved_or_seated_by_hand() {
    for seed in 0..12 {
        let count = 2 + seed as usize % 3;
        let mut exam = with_versions(exam(&[(7, 9), (2, 5)], 26), count);
        (exam.settings.seed, exam.settings.repair) = (seed, true);
        let first = solve(&exam).plan;
        keep(&mut exam, &first);
        exam.rooms[1].tags.push(Seat::BROKEN.into());
        let repaired = solve(&exam).plan;
        let moved: Vec<usize> =
            (0..26).filter(|&own| first.seats[own].unwrap().seat.room == 1).collect();
        assert!(!moved.is_empty());
        for student in moved {
            let with = |version| {
                let mut plan = repaired.clone();
                plan.seats[student].as_mut().unwrap().version = version;
                plan
            };
            let least = (0..count).map(|own| same_versions(&exam, &with(Some(own)))).min();
            let dealt = exam.deal_versions(&with(None), &Control::new()).unwrap();
            let found = [&repaired, &dealt].map(|plan| Some(same_versions(&exam, plan)));
            assert_eq!(found, [least; 2], "seed {seed}, student {student}");
        }
    }
}
