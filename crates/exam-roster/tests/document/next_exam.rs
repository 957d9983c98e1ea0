//! What another sitting or another exam takes over.

use exam_roster::{Document, Edit};

use crate::common::{exam_in, grid, room, seats, set, solve};
use crate::{needs, take};

fn midterm() -> Document {
    let rooms = vec![room("hall", &grid(5, 9)), room("lab", "L1 (low),,L2\n")];
    let mut document = exam_in(rooms, "id,needs,team\n1,low,red\n2,,red\n3,,\n");
    set(&mut document, |settings| {
        settings.title = Some("Midterm".into());
        settings.when = Some("Monday".into());
        settings.seed = Some(7);
        settings.reserve = Some(vec!["low".into()]);
        settings.rules.empty_rows = Some(1);
        settings.fill = "in-order".parse().ok();
        settings.spare = "1".parse().ok();
        settings.apart = Some(vec!["team".into()]);
        settings.apart_distance = Some(50.0);
    });
    solve(&mut document);
    document
}

#[test]
fn reseating_does_not_inherit_the_time() {
    let mut document = midterm();
    document.apply(Edit::Reseat).unwrap();
    let settings = document.settings();
    assert_eq!((settings.title.as_deref(), settings.when.as_deref()), (Some("Midterm"), None));
    assert_eq!([seats(&document), needs(&document)], ["- - -", "low - -"]);
    assert!(document.spares().is_empty());
}

#[test]
fn the_same_rooms_keep_reserved_tags_empty_rows_and_the_choice_of_rooms() {
    let (before, mut document) = (midterm(), midterm());
    document.apply(Edit::SameRooms).unwrap();
    let mut expected = before.settings().clone();
    (expected.title, expected.when, expected.seed, expected.apart) = (None, None, None, None);
    assert_eq!((document.settings(), document.rooms()), (&expected, before.rooms()));
    assert!(document.roster().rows.is_empty() && document.spares().is_empty());

    take(&mut document, "id\n1\n").unwrap();
    solve(&mut document);
    assert_eq!((&*needs(&document), &*document.places()[0].unwrap().room), ("-", "hall"));
}

#[test]
fn the_same_class_gets_new_neighbours_on_request() {
    for (new_neighbours, pairs) in [(true, &[[1, 2]][..]), (false, &[])] {
        let mut document = midterm();
        document.apply(Edit::SameClass { new_neighbours }).unwrap();
        assert_eq!(document.resolve().exam.apart_pairs, pairs);
        assert_eq!([seats(&document), needs(&document)], ["- - -", "low - -"]);
    }
}
