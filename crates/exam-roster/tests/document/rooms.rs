//! Rooms that are replaced, renamed, relabelled or removed under a seated class.

use exam_roster::{Answer, ColumnRole, DiagnosticKind as Kind, Document, Edit, export};

use crate::common::{csv, exam_in, keep, room, seats, set, solve};
use crate::{answered, asked, rejected, reopened, repair, said};

const EAST: &str = "A1,,A2,,A3,,A4\n";

/// Ann is pinned to her seat in the west room, and Bo to that room. Cy sits in the east room.
fn two_rooms() -> Document {
    let rooms = vec![room("east", EAST), room("west", "B1,,B2,,B3\n")];
    let mut document = exam_in(rooms, "name,room,seat\nAnn,west,B1\nBo,west,\nCy,,\n");
    keep(&mut document, "name,room,seat\nAnn,west,B1\nBo,west,B2\nCy,east,A1\n").unwrap();
    document
}

fn pins(document: &Document) -> [String; 2] {
    [ColumnRole::Room, ColumnRole::Seat].map(|role| asked(document, role))
}

fn paint(document: &mut Document, seat: usize, tag: &str) {
    let edit = Edit::SetTags { index: 0, seats: Some(vec![seat]), text: tag.into(), is_on: true };
    document.apply(edit).unwrap();
}

#[test]
fn a_file_that_lacks_painted_tags_is_asked_about_once() {
    for replace in [Edit::TakeRooms, Edit::SetRooms] {
        for (are_kept, tags) in [(true, &["left"][..]), (false, &[])] {
            let mut document = two_rooms();
            paint(&mut document, 1, "left");
            let edit = replace(vec![room("east", EAST), room("west", "B1,,B2\n")]);
            let questions = rejected(&mut document, edit.clone());
            assert!(questions[0].message().contains("`left` on `A2`"), "{questions:?}");
            assert!(questions[0].answers().contains(&Answer::KeepTags(are_kept)));

            document.apply(answered(Answer::KeepTags(are_kept), edit.clone())).unwrap();
            let mut later = reopened(&document);
            later.apply(edit).unwrap();
            assert_eq!(later.rooms()[0].seats[1].tags, tags);
            assert_eq!(seats(&later), "B1 B2 A1");
        }
    }
}

#[test]
fn leave_to_drop_tags_does_not_hold_for_those_painted_later() {
    let (mut document, edit) = (two_rooms(), Edit::TakeRooms(vec![room("east", EAST)]));
    paint(&mut document, 1, "left");
    document.apply(answered(Answer::KeepTags(false), edit.clone())).unwrap();
    paint(&mut document, 2, "broken");
    assert_eq!(rejected(&mut document, edit)[0].kind(), Kind::Question);
}

#[test]
fn a_file_that_has_the_tags_is_not_asked_about_and_the_room_keeps_its_keys() {
    let mut document = two_rooms();
    let mut east = document.rooms()[0].clone();
    (east.limit, east.rules.empty_rows, east.private) = (Some(3), Some(1), Some(true));
    document.apply(Edit::SetRoom { index: 0, room: east }).unwrap();
    paint(&mut document, 1, "left");
    document.apply(Edit::TakeRooms(vec![room("East", "A1,,A2 (Left)\n")])).unwrap();
    let [east, _] = document.rooms() else { panic!("{:?}", document.rooms()) };
    assert_eq!((east.limit, east.rules.empty_rows, east.private), (Some(3), Some(1), Some(true)));
    assert_eq!(east.seats.len(), 2);
}

#[test]
fn only_those_whose_seats_a_new_file_lacks_are_moved() {
    let mut document = two_rooms();
    document.apply(Edit::TakeRooms(vec![room("west", "B1,,,,B3\n")])).unwrap();
    assert_eq!(seats(&document), "B1 - A1");
    repair(&mut document);
    assert_eq!(seats(&document), "B1 B3 A1");
}

#[test]
fn seats_and_pins_follow_a_new_name() {
    for (typed, name) in [("annex", "annex"), ("East", "East 2"), ("WEST", "WEST")] {
        let mut document = two_rooms();
        document.apply(Edit::RenameRoom { index: 1, name: typed.into() }).unwrap();
        solve(&mut document);
        let table = format!("name,room,seat\nAnn,{name},B1\nBo,{name},B2\nCy,east,A1\n");
        assert_eq!(csv(&document), table);
        assert_eq!(pins(&document), [format!("{name} {name} -"), "B1 - -".into()]);
    }
}

#[test]
fn everybody_stays_on_their_chair_when_labels_change_places() {
    let mut document = two_rooms();
    let labels = ["B2", "B3", "B1"].map(Into::into).into();
    document.apply(Edit::RelabelSeats { index: 1, labels }).unwrap();
    solve(&mut document);
    assert_eq!(seats(&document), "B2 B3 A1");
    assert_eq!(pins(&document), ["west west -", "B2 - -"]);
}

#[test]
fn names_and_labels_that_would_not_do_are_refused() {
    let relabel = |labels: &[&str]| Edit::RelabelSeats {
        index: 1,
        labels: labels.iter().map(|&label| label.into()).collect(),
    };
    for (edit, kind) in [
        (relabel(&["1", "2"]), Kind::Malformed),
        (relabel(&["1", " ", "3"]), Kind::Malformed),
        (relabel(&["1", "2", "1"]), Kind::Repeated),
        (Edit::RenameRoom { index: 0, name: " ".into() }, Kind::Malformed),
    ] {
        assert_eq!(rejected(&mut two_rooms(), edit)[0].kind(), kind);
    }
}

#[test]
fn a_removed_room_seats_nobody_and_its_pins_are_named_as_they_go() {
    let (before, mut document) = (two_rooms(), two_rooms());
    let notes = document.apply(Edit::RemoveRoom(1)).unwrap();
    assert_eq!(csv(&document), "name,room,seat\nAnn,,\nBo,,\nCy,east,A1\n");
    assert!(said(&notes, Kind::Lost).ends_with("`west` of Ann and Bo"), "{notes:?}");

    let (changes, mut table) = (document.changes_since(&before).unwrap(), Vec::new());
    export::changes_table(&changes).write_csv(&mut table).unwrap();
    assert!(table.ends_with(b",Ann,removed,west,B1,,\n,Bo,removed,west,B2,,\n"));
    solve(&mut document);
    assert!(seats(&document).ends_with("A1") && !seats(&document).contains('-'));
}

#[test]
fn spare_seats_follow_their_room_and_go_with_it() {
    let mut document = exam_in(vec![room("east", EAST)], "id\n1\n");
    set(&mut document, |settings| settings.spare = "1".parse().ok());
    solve(&mut document);
    document.apply(Edit::RenameRoom { index: 0, name: "annex".into() }).unwrap();
    assert_eq!(document.spares()[0].room, "annex");
    document.apply(Edit::RemoveRoom(0)).unwrap();
    assert!(document.spares().is_empty());
}

#[test]
fn adding_and_reordering_rooms_moves_nobody() {
    let mut document = two_rooms();
    document.apply(Edit::AddRoom(room("east", EAST))).unwrap();
    document.apply(Edit::MoveRoom { index: 2, to: 0 }).unwrap();
    solve(&mut document);
    let names: Vec<_> = document.rooms().iter().map(|room| &room.name).collect();
    assert_eq!(names, ["east 2", "east", "west"]);
    assert_eq!(csv(&document), csv(&two_rooms()));
}
