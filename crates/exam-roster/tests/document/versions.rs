//! Versions of the paper that are pinned, or dealt again.

use exam_planner::{Violation, audit};
use exam_roster::{DiagnosticKind as Kind, Document, Edit};

use crate::common::{csv, exam, keep, seats, set, solve};
use crate::{HALL, move_to, rejected, take};

fn with_versions(class: &str) -> Document {
    let mut document = exam(HALL, class);
    set(&mut document, |settings| settings.versions = "A,B".parse().ok());
    document
}

fn versions(document: &Document) -> String {
    let places = document.places().into_iter().flatten();
    places.map(|place| place.version.as_deref().unwrap_or("-")).collect()
}

fn same_versions(document: &Document) -> usize {
    let resolved = document.resolve();
    let violations = audit(&resolved.exam, &resolved.plan).unwrap().violations;
    violations.iter().filter(|found| matches!(found, Violation::SameVersion { .. })).count()
}

#[test]
fn a_version_in_the_roster_is_a_pin() {
    let mut document = with_versions("id,version\n1,B\n2,b\n3,B\n");
    solve(&mut document);
    assert_eq!(versions(&document), "BBB");
    assert!(csv(&document).starts_with("id,version,room,seat\n1,B,"));
}

#[test]
fn a_new_pin_changes_the_paper_and_not_the_seat() {
    let mut document = with_versions("id\n1\n2\n");
    keep(&mut document, "id,seat,version\n1,A1,A\n2,A8,B\n").unwrap();
    take(&mut document, "id,version\n1,B\n2,\n").unwrap();
    solve(&mut document);
    assert_eq!([seats(&document), versions(&document)], ["A1 A8", "BB"]);
}

#[test]
fn a_version_that_is_not_one_of_the_exam_s_is_an_error() {
    let errors = with_versions("id,version\n1,A\n2,C\n").resolve().errors;
    assert_eq!((errors.len(), errors[0].kind(), errors[0].rows()), (1, Kind::Unknown, &[1][..]));
}

#[test]
fn a_column_of_versions_is_not_overwritten_in_an_exam_without_any() {
    let mut document = exam("A1\n", "id,version\n1,C\n");
    assert_eq!(solve(&mut document).notes[0].kind(), Kind::NoEffect);
    assert_eq!(csv(&document), "id,version,room,seat\n1,C,hall,A1\n");
}

#[test]
fn dealing_again_parts_neighbours_keeps_pins_and_moves_nobody() {
    for (pin, expected) in [("A", "ABAB"), ("B", "BABA")] {
        let mut document = with_versions(&format!("id,version\n1,{pin}\n2,\n3,\n4,\n"));
        keep(&mut document, "id,seat,version\n1,A1,A\n2,A2,A\n3,A3,A\n4,A4,B\n").unwrap();
        assert!(same_versions(&document) > 0);
        document.apply(Edit::DealVersions).unwrap();
        assert_eq!([seats(&document), versions(&document)], ["A1 A2 A3 A4", expected]);
    }
}

#[test]
fn dealing_again_keeps_the_names_that_the_versions_have() {
    let mut document = exam(HALL, "id\n1\n2\n");
    set(&mut document, |settings| settings.versions = "2".parse().ok());
    keep(&mut document, "id,seat,version\n1,A1,X\n2,A2,Y\n").unwrap();
    document.apply(Edit::DealVersions).unwrap();
    assert!(["XY", "YX"].contains(&&*versions(&document)), "{}", versions(&document));
}

#[test]
fn dealing_is_refused_in_an_exam_that_the_planner_does_not_accept() {
    let mut document = with_versions("id\n1\n");
    solve(&mut document);
    set(&mut document, |settings| settings.apart_distance = Some(-1.0));
    assert_eq!(rejected(&mut document, Edit::DealVersions)[0].kind(), Kind::Malformed);
}

#[test]
fn a_student_who_is_seated_or_moved_by_hand_differs_from_their_neighbour() {
    let mut document = with_versions("id\n1\n2\n3\n");
    keep(&mut document, "id,seat,version\n1,A1,A\n2,A8,B\n").unwrap();
    document.apply(move_to(2, "A2")).unwrap();
    assert_eq!([seats(&document), versions(&document)], ["A1 A8 A2", "ABB"]);
    document.apply(move_to(2, "A7")).unwrap();
    assert_eq!([seats(&document), versions(&document)], ["A1 A8 A7", "ABA"]);
}

#[test]
fn in_a_swap_the_papers_stay_on_their_desks_unless_they_are_pinned() {
    for (pin, expected) in [("", "BA"), ("A", "AA")] {
        let mut document = with_versions(&format!("id,version\n1,{pin}\n2,\n"));
        keep(&mut document, "id,seat,version\n1,A1,A\n2,A8,B\n").unwrap();
        document.apply(move_to(0, "A8")).unwrap();
        assert_eq!([seats(&document), versions(&document)], ["A8 A1", expected]);
    }
}
