//! Edits to single students, and edits that name what the exam does not have.

use exam_planner::Need;
use exam_roster::{
    Answer, ColumnRole as Role, Control, DiagnosticKind as Kind, Edit, Keeping, SeatingError,
};

use crate::common::{exam, keep, people, room, seats, set, solve};
use crate::{HALL, asked, move_to, needs, rejected, seated};

fn set_needs(text: &str, is_on: bool) -> Edit {
    Edit::SetRequests { rows: vec![0], role: Role::Needs, text: text.into(), is_on }
}

#[test]
fn whoever_is_on_the_seat_gets_the_old_one() {
    for (edit, expected) in [
        (move_to(0, "A5"), "A5 A2 -"),
        (move_to(0, "A1"), "A1 A2 -"),
        (move_to(0, "a2"), "A2 A1 -"),
        (move_to(2, "A2"), "A1 - A2"),
    ] {
        let mut document = exam(HALL, "id\n1\n2\n3\n");
        keep(&mut document, "id,seat\n1,A1\n2,A2\n").unwrap();
        document.apply(edit).unwrap();
        assert_eq!(seats(&document), expected);
    }
}

#[test]
fn a_spare_seat_changes_places_with_the_student_and_a_pin_moves_along() {
    let mut document = exam(HALL, "id,seat\n1,A1\n");
    set(&mut document, |settings| settings.spare = "1".parse().ok());
    solve(&mut document);
    let spare = document.spares()[0].seat.clone();
    document.apply(move_to(0, &spare)).unwrap();
    solve(&mut document);
    assert_eq!([seats(&document), asked(&document, Role::Seat)], [&*spare; 2]);
    assert_eq!(document.spares()[0].seat, "A1");
}

#[test]
fn removing_a_student_leaves_the_others_their_seats_and_their_pairs() {
    let mut document = exam(HALL, "id\n1\n2\n3\n");
    keep(&mut document, "id,seat\n1,A1\n2,A7\n3,A8\n").unwrap();
    document.apply(Edit::KeepApartFrom(Some(Box::new(document.clone())))).unwrap();
    document.apply(Edit::RemoveStudents(vec![0])).unwrap();
    assert_eq!([people(document.roster()), seats(&document)], ["2=?|3=?", "A7 A8"]);
    assert_eq!(document.resolve().exam.apart_pairs, [[0, 1]]);
}

#[test]
fn extra_time_is_typed_as_one_need() {
    for seats in ["A1 (extra-time left),,A2 (low)\n", "A1 (left),,A2 (low)\n"] {
        let mut document = exam(seats, "id\n1\n");
        document.apply(set_needs("Extra time", true)).unwrap();
        assert_eq!(needs(&document), "extra-time");
        document.apply(set_needs("left low", true)).unwrap();
        assert_eq!(needs(&document), "extra-time+left+low");
        document.apply(set_needs("extra time, low", false)).unwrap();
        assert_eq!(needs(&document), "left");
    }
}

#[test]
fn a_need_and_a_tag_that_are_typed_alike_meet() {
    let mut document = exam(HALL, "id\n1\n");
    document.apply(set_needs("extra time", true)).unwrap();
    let text = "extra time".into();
    document.apply(Edit::SetTags { index: 0, seats: Some(vec![4]), text, is_on: true }).unwrap();
    solve(&mut document);
    assert_eq!(seats(&document), "A5");
}

#[test]
fn only_the_needs_that_caused_a_refusal_become_wishes() {
    let class = "id,needs,prefers\n1,left wheelchair,front\n2,left,\n3,low,\n";
    let mut document =
        exam("A1 (left wheelchair),,A2 (wheelchair),,A3 (wheelchair low),,A4\n", class);
    let result = document.solve(Keeping::default(), &Control::new());
    let Err(SeatingError::Refused(refusal)) = result else { panic!("{result:?}") };
    document.apply(Edit::NeedsToWishes(refusal.needs())).unwrap();
    assert_eq!(needs(&document), "wheelchair - low");
    assert_eq!(asked(&document, Role::Prefers), "front+left left -");
    solve(&mut document);
}

#[test]
fn an_edit_that_names_what_is_not_there_changes_nothing() {
    let tag = |index, seats| Edit::SetTags { index, seats, text: "low".into(), is_on: true };
    for edit in [
        Edit::RemoveStudents(vec![0, 2]),
        Edit::Unseat(vec![usize::MAX]),
        Edit::SetCell { row: 2, column: 0, text: "x".into() },
        Edit::SetCell { row: 0, column: 1, text: "x".into() },
        Edit::SetColumn { role: Role::Needs, column: Some(1) },
        Edit::SetRequests { rows: vec![2], role: Role::Needs, text: "low".into(), is_on: true },
        Edit::NeedsToWishes(vec![(2, Need::tag("low"))]),
        Edit::Pin { rows: vec![2], room: "hall".into(), seat: "A1".into() },
        Edit::SetRoom { index: 1, room: room("lab", "L1\n") },
        Edit::RenameRoom { index: 1, name: "lab".into() },
        Edit::RelabelSeats { index: 1, labels: Vec::new() },
        Edit::MoveRoom { index: 0, to: 1 },
        Edit::MoveRoom { index: 1, to: 0 },
        Edit::RemoveRoom(1),
        Edit::Answer(Answer::Shared("lab".into(), true)),
        tag(1, None),
        tag(0, Some(vec![8])),
        move_to(2, "A1"),
        move_to(0, "Z9"),
        Edit::All(vec![Edit::RemoveStudents(vec![0]), Edit::Unseat(vec![1])]),
        Edit::All(vec![Edit::Answer(Answer::Pins(false)), Edit::SameRooms, Edit::RemoveRoom(1)]),
    ] {
        let errors = rejected(&mut seated("id\n1\n2\n"), edit.clone());
        assert_eq!(errors[0].kind(), Kind::Unknown, "{edit:?}");
    }
}
