//! Rooms that are kept for a need, shared or private.

use exam_roster::{Answer, Control, Document, Edit, Keeping, Reader, Room, RosterIs, SeatingError};

use crate::common::{exam_in, room, set, solve};
use crate::{answered, fresh, reopened, take};

/// A hall with two seats, and a lab with two that has this tag.
fn rooms(tag: &str) -> Vec<Room> {
    let mut lab = room("lab", "L1,,L2\n");
    lab.tags = vec![tag.into()];
    vec![room("hall", "A1,,A2\n"), lab]
}

const THREE: &str = "id\n1\n2\n3\n";

/// Each class here fits only if the lab is open to those who do not ask for it.
fn is_lab_shared(document: &Document) -> bool {
    match document.clone().solve(Keeping::default(), &Control::new()) {
        Ok(_) => true,
        Err(SeatingError::Refused(_)) => false,
        Err(error) => panic!("{error}"),
    }
}

fn is_lab_private(document: &Document) -> bool {
    let exam = document.resolve().exam;
    exam.is_private(&exam.rooms[1])
}

#[test]
fn a_word_for_an_accommodation_keeps_a_room_even_while_nobody_needs_it() {
    for tag in ["extra-time", "Extra Time", "quiet", "Nachteilsausgleich"] {
        let document = exam_in(rooms(tag), THREE);
        assert!(!is_lab_shared(&document) && is_lab_private(&document), "{tag}");
    }
}

#[test]
fn whoever_needs_the_tag_sits_in_the_kept_room() {
    for tag in ["extra-time", "extra time"] {
        let mut document = exam_in(rooms(tag), "id,needs\n1,\n2,extra time\n3,\n");
        solve(&mut document);
        let rooms: Vec<_> = document.places().iter().flatten().map(|place| &place.room).collect();
        assert_eq!(rooms, ["hall", "lab", "hall"], "{tag}");
    }
}

#[test]
fn another_tag_keeps_a_room_only_while_it_is_reserved() {
    let mut document = exam_in(rooms("power"), THREE);
    assert!(is_lab_shared(&document) && !is_lab_private(&document));
    solve(&mut document);
    document.apply(Edit::Reseat).unwrap();
    set(&mut document, |settings| settings.reserve = Some(vec!["Power".into()]));
    assert!(!is_lab_shared(&document) && is_lab_private(&document));
    set(&mut document, |settings| settings.reserve = None);
    assert!(is_lab_shared(&document));
}

#[test]
fn a_tag_that_everybody_needs_is_not_asked_about() {
    let mut document = exam_in(rooms("power"), "id,needs\n1,power\n2,power\n");
    solve(&mut document);
    assert_eq!(document.rooms()[1].shared, Some(true));
}

#[test]
fn a_tag_that_only_some_need_is_asked_about_once() {
    for is_shared in [true, false] {
        let mut document = exam_in(rooms("power"), "id,needs\n1,\n2,\n3,\n4,power\n");
        let answer = Answer::Shared("lab".into(), is_shared);
        let result = document.solve(Keeping::default(), &Control::new());
        let Err(SeatingError::Input(questions)) = result else { panic!("{result:?}") };
        assert!(questions.0[0].answers().contains(&answer), "{questions:?}");

        document.apply(Edit::Answer(answer)).unwrap();
        let mut later = reopened(&document);
        later.apply(Edit::SetRooms(rooms("power"))).unwrap();
        take(&mut later, "id\n4\n3\n2\n1\n").unwrap();
        assert_eq!((is_lab_shared(&later), is_lab_private(&later)), (is_shared, !is_shared));
    }
}

#[test]
fn a_room_that_was_shared_stays_so_when_a_latecomer_needs_its_tag() {
    let mut document = exam_in(rooms("power"), THREE);
    solve(&mut document);
    take(&mut document, "id,needs\n4,power\n").unwrap();
    assert!(document.resolve().errors.is_empty());
    assert_eq!(document.rooms()[1].shared, Some(true));
}

#[test]
fn the_keys_of_a_room_overrule_its_tags() {
    for (tag, shared, private, expected) in [
        ("quiet", Some(true), None, (true, false)),
        ("power", Some(false), None, (false, true)),
        ("quiet", None, Some(false), (false, false)),
        ("power", None, Some(true), (true, true)),
    ] {
        let mut rooms = rooms(tag);
        (rooms[1].shared, rooms[1].private) = (shared, private);
        let document = reopened(&exam_in(rooms, THREE));
        assert_eq!((is_lab_shared(&document), is_lab_private(&document)), expected, "{tag}");
    }
}

#[test]
fn a_shared_room_is_kept_once_it_is_tagged_for_an_accommodation() {
    let mut document = exam_in(rooms("power"), THREE);
    solve(&mut document);
    document.apply(Edit::Reseat).unwrap();
    let text = "extra time".into();
    document.apply(Edit::SetTags { index: 1, seats: None, text, is_on: true }).unwrap();
    assert!(!is_lab_shared(&document));
    document.apply(Edit::OpenKeptSeats).unwrap();
    assert!(is_lab_shared(&document));
}

fn of_version_1(reserve: &str) -> Document {
    let text = format!(
        r#"{{"format":"puzzles-exam","version":1,"settings":{{"reserve":[{reserve}]}},
        "rooms":{},"roster":{{"headers":["id"],"rows":[["1"],["2"],["3"]],"columns":{{"id":0}}}}}}"#,
        serde_json::to_string(&rooms("extra-time")).unwrap()
    );
    Reader::new().saved_exam("exam.json", text.as_bytes()).unwrap()
}

#[test]
fn a_room_that_version_1_did_not_reserve_stays_shared_through_later_runs() {
    let mut document = reopened(&of_version_1(""));
    assert_eq!(document.rooms()[1].shared, Some(true));
    document.apply(Edit::SetRooms(rooms("extra-time"))).unwrap();
    document.apply(Edit::TakeRooms(rooms("extra-time"))).unwrap();
    set(&mut document, |settings| settings.title = Some("Resit".into()));
    document.apply(Edit::Reseat).unwrap();
    assert!(is_lab_shared(&document) && !is_lab_private(&document));
}

#[test]
fn a_room_that_version_1_reserved_is_kept_and_private() {
    let document = of_version_1(r#""extra-time""#);
    assert!(!is_lab_shared(&document) && is_lab_private(&document));
}

#[test]
fn a_kept_room_stays_kept_for_another_class() {
    let mut document = exam_in(rooms("power"), "id,needs\n8,power\n9,\n");
    document.apply(Edit::Answer(Answer::Shared("lab".into(), false))).unwrap();
    solve(&mut document);
    let another = answered(Answer::Roster(RosterIs::AnotherClass), fresh(&document, THREE));
    for edit in [another.clone(), Edit::All(vec![Edit::SameRooms, another])] {
        let mut next = document.clone();
        next.apply(edit).unwrap();
        assert!(!is_lab_shared(&next));
    }
}

#[test]
fn a_wish_for_another_tag_does_not_open_a_room_for_an_accommodation() {
    let mut rooms = rooms("extra-time");
    rooms[1].tags.push("power".into());
    assert!(!is_lab_shared(&exam_in(rooms, "id,prefers\n1,power\n2,power\n3,power\n")));
}
