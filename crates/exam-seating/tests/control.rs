//! Work that is stopped still gives a valid plan and a true bound. No test here reads the clock:
//! the work is cancelled at its nth sign of life, or has no time at all.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use exam_seating::{
    Answer, BatchError, BitGrid, CancelToken, Control, Cutoff, Format, Method, Progress, Room,
    RoomReader, Rule, Seating, Size, Solver, audit, check,
};
use grid_core::Random;

fn random_room(size: Size, broken: f64) -> Room {
    let mut random = Random::new(8);
    Room::new(BitGrid::from_fn(size, |_| !random.chance(broken)))
}

fn no_time() -> Control {
    Control::new().time_limit(Duration::ZERO)
}

fn cancelled_after(signs: usize) -> Control {
    let (token, seen) = (CancelToken::new(), AtomicUsize::new(0));
    Control::new().cancel_token(token.clone()).on_progress(move |_| {
        if seen.fetch_add(1, Ordering::Relaxed) >= signs {
            token.cancel();
        }
    })
}

fn assert_brackets(room: &Room, rule: &Rule, seating: &Seating, most: usize) {
    assert!(audit(room, rule, seating.plan()).is_clean());
    assert_eq!(seating.plan().count(), seating.students());
    assert!((seating.students()..=seating.upper_bound()).contains(&most));
}

#[test]
fn a_search_that_is_cancelled_at_any_stage_brackets_the_maximum() {
    let rule: Rule = "offsets=0,1/1,0/1,1".parse().unwrap();
    for height in [100, 3000] {
        let (room, solver) = (random_room(Size::new(height, 14), 0.05), Solver::new(rule.clone()));
        let most = solver.clone().method(Method::RowDp).solve(&room).unwrap().students();
        for signs in [0, 3, 10, 30, 100, 300, 1000, 3000] {
            let seating = solver.clone().control(cancelled_after(signs)).solve(&room).unwrap();
            assert_brackets(&room, &rule, &seating, most);
            assert!(signs > 0 || !seating.is_optimal());
            assert_eq!(seating.cutoff(), (!seating.is_optimal()).then_some(Cutoff::Cancelled));
        }
    }
}

#[test]
fn matching_and_the_dps_can_be_cancelled_but_ignore_the_time_limit() {
    let (room, rule) = (random_room(Size::new(2000, 10), 0.2), Rule::classic());
    for &method in Method::ALL {
        let solve = |control| Solver::default().method(method).control(control).solve(&room);
        let late = solve(no_time()).unwrap();
        let cancelled = solve(cancelled_after(0)).unwrap();
        assert!(late.is_optimal() && !cancelled.is_optimal(), "{method}");
        assert_eq!((late.cutoff(), cancelled.cutoff()), (None, Some(Cutoff::Cancelled)));
        assert_brackets(&room, &rule, &cancelled, late.students());
    }
}

#[test]
fn a_far_reaching_rule_stops_at_its_first_look_in_every_phase() {
    let room = random_room(Size::new(1000, 1000), 0.0);
    let odd_columns = (0..64).flat_map(|down| (-63..64).step_by(2).map(move |right| (down, right)));
    for rule in ["distance=64".parse().unwrap(), Rule::from_offsets(odd_columns).unwrap()] {
        let looks = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&looks);
        let control = no_time().on_progress(move |_| {
            counter.fetch_add(1, Ordering::Relaxed);
        });
        let seating = Solver::new(rule.clone()).control(control).solve(&room).unwrap();
        assert_eq!(seating.cutoff(), Some(Cutoff::TimedOut));
        assert!(audit(&room, &rule, seating.plan()).is_clean());
        assert!(0 < seating.students() && seating.students() < seating.upper_bound());
        assert!((1..10).contains(&looks.load(Ordering::Relaxed)));
    }
}

#[test]
fn a_trivial_room_is_proved_even_after_the_limit() {
    let solver = Solver::new("offsets=0,1/1,0/1,1".parse().unwrap()).control(no_time());
    assert!(solver.solve(&random_room(Size::new(5, 5), 0.1)).unwrap().is_optimal());
}

#[test]
fn the_listener_hears_of_finished_rooms_and_a_cancelled_file_is_an_error() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let counts = Arc::clone(&heard);
    let solver = Solver::default().control(Control::new().on_progress(move |news| {
        if let Progress::Finished { count, .. } = news {
            counts.lock().unwrap().push(count);
        }
    }));
    let rooms = || RoomReader::new(&b"2\n1 1\n.\n1 2\n..\n"[..]);
    solver.write_all(&mut rooms(), Format::Text, Vec::new()).unwrap();
    assert_eq!(heard.lock().unwrap().last(), Some(&2));

    let result =
        solver.control(cancelled_after(0)).write_all(&mut rooms(), Format::Text, Vec::new());
    assert!(matches!(result, Err(BatchError::Cancelled)));
}

#[test]
fn a_room_that_is_too_large_to_search_does_not_blame_the_time_limit() {
    let rows = random_room(Size::new(64, 8192), 0.01).to_string();
    let text = format!("{}\n", rows.trim_end()).repeat(66);
    let solver = Solver::new("around".parse().unwrap()).control(Control::new());
    let mut rooms = RoomReader::new(text.as_bytes());
    let unproved = solver.write_all(&mut rooms, Format::Text, Vec::new()).unwrap();
    assert_eq!(unproved[0].cutoff, Cutoff::TooManySeats);
    let start =
        "case 1: not proved optimal, since a room of more than 2^25 seats is not searched: ";
    assert!(unproved[0].to_string().starts_with(start), "{}", unproved[0]);
}

#[test]
fn an_undecided_check_names_what_stopped_it() {
    let (room, rule) = (random_room(Size::new(80, 80), 0.1), "distance=2.5".parse().unwrap());
    let (text, solver) = (room.to_string(), Solver::new(rule));
    let bound = solver.clone().control(no_time()).solve(&room).unwrap().upper_bound();
    let answer = Answer::read(bound.to_string().as_bytes()).unwrap();
    for (control, cause) in [
        (no_time(), "time ran out with"),
        (cancelled_after(0), "the work was cancelled, which leaves"),
    ] {
        let solver = solver.clone().control(control);
        let verdict = check(&mut RoomReader::new(text.as_bytes()), &answer, &solver).unwrap();
        let start = format!("undecided: case 1: {cause} the maximum between ");
        assert!(verdict.to_string().starts_with(&start), "{verdict}");
    }
}

#[test]
fn a_failed_write_still_tells_of_the_unproved_cases() {
    let text = random_room(Size::new(80, 80), 0.1).to_string();
    let solver = Solver::new("distance=2.5".parse().unwrap()).control(no_time());
    let full: &mut [u8] = &mut [];
    let result = solver.write_all(&mut RoomReader::new(text.as_bytes()), Format::Text, full);
    let Err(BatchError::Write { unproved, .. }) = result else { panic!("{result:?}") };
    assert!(
        unproved[0].to_string().starts_with("case 1: not proved optimal within the time limit")
    );
}
