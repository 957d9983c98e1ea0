//! What a roster is asked about, and what each answer does.

use exam_roster::{Answer, ColumnRole, DiagnosticKind as Kind, Document, Edit, RosterIs};

use crate::common::{csv, exam, hall, people, roster, seats, set, solve};
use crate::{HALL, answered, asked, fresh, rejected, reopened, seated, take};

const CLASS: &str = "id,needs\n1,left\n2,low\n3,wide\n";

#[test]
fn a_roster_asks_only_if_it_would_drop_over_half_the_class() {
    let mut document = seated("id\n1\n2\n3\n4\n");
    let edit = fresh(&document, "id\n1\n5\n6\n7\n");
    let questions = rejected(&mut document, edit);
    let answers = [RosterIs::Latecomers, RosterIs::WholeClass, RosterIs::AnotherClass];
    assert_eq!(questions[0].answers(), answers.map(Answer::Roster));
    assert!(questions[0].message().contains("3 of the 4"), "{questions:?}");

    take(&mut document, "id\n1\n2\n").unwrap();
    assert_eq!(people(document.roster()), "1=?|2=?");
}

#[test]
fn such_a_roster_is_latecomers_the_whole_class_or_another_class() {
    for (answer, class, places) in [
        (RosterIs::Latecomers, "1=?|2=?|3=?|9=?", "A1 A2 A3 -"),
        (RosterIs::WholeClass, "9=?|2=?", "- A2"),
        (RosterIs::AnotherClass, "9=?|2=?", "- -"),
    ] {
        let mut document = seated(CLASS);
        document.apply(answered(Answer::Roster(answer), fresh(&document, "id\n9\n2\n"))).unwrap();
        assert_eq!([people(document.roster()), seats(&document)], [class, places]);
    }
}

#[test]
fn leave_to_drop_students_holds_for_one_roster() {
    let mut document = seated(CLASS);
    let edit = fresh(&document, "id\n1\n7\n8\n");
    document.apply(answered(Answer::Roster(RosterIs::WholeClass), edit)).unwrap();
    let edit = fresh(&document, "id\n1\n");
    assert_eq!(rejected(&mut reopened(&document), edit)[0].kind(), Kind::Question);
}

#[test]
fn our_own_table_asks_whether_its_seats_are_pins() {
    let table = csv(&seated(CLASS));
    for (are_pins, pins) in [(true, "A1 A2 A3"), (false, "- - -")] {
        let mut document = Document::default();
        document.apply(Edit::SetRooms(hall(HALL))).unwrap();
        let edit = fresh(&document, &table);
        let questions = rejected(&mut document, edit.clone());
        assert!(questions[0].answers().contains(&Answer::Pins(are_pins)), "{questions:?}");

        document.apply(answered(Answer::Pins(are_pins), edit)).unwrap();
        assert_eq!(asked(&document, ColumnRole::Seat), pins);
        solve(&mut document);

        let mut later = reopened(&document);
        take(&mut later, &table).unwrap();
        assert_eq!(asked(&later, ColumnRole::Seat), pins);
    }
}

#[test]
fn a_table_that_is_no_pins_leaves_the_real_pins_and_pins_no_version() {
    let mut document = exam(HALL, "id,seat\n1,A4\n2,\n");
    set(&mut document, |settings| settings.versions = "A,B".parse().ok());
    solve(&mut document);
    document.apply(answered(Answer::Pins(false), fresh(&document, &csv(&document)))).unwrap();
    assert_eq!(asked(&document, ColumnRole::Seat), "A4 -");
    assert_eq!(asked(&document, ColumnRole::Version), "- -");
}

#[test]
fn a_roster_in_which_only_some_have_seats_is_not_asked_about() {
    let mut document = seated("id\n1\n2\n");
    take(&mut document, "id,room,seat\n1,hall,A5\n2,hall,\n").unwrap();
    assert_eq!(asked(&document, ColumnRole::Seat), "A5 -");
}

#[test]
fn all_questions_are_listed_at_once() {
    let mut lab = hall("L1\n").remove(0);
    (lab.name, lab.tags) = ("lab".into(), vec!["low".into()]);
    let edit = Edit::All(vec![
        Edit::TakeRooms(vec![hall("A1,,A2 (low),,A3 (wide)\n").remove(0), lab]),
        Edit::TakeRoster(vec![roster("id,room,seat\n1,hall,A1\n")]),
    ]);
    let questions = rejected(&mut seated(CLASS), edit);
    let first: Vec<_> = questions.iter().map(|question| question.answers()[0].clone()).collect();
    let expected = [
        Answer::KeepTags(true),
        Answer::Pins(false),
        Answer::Roster(RosterIs::Latecomers),
        Answer::Shared("lab".into(), true),
    ];
    assert_eq!(first, expected);
}

#[test]
fn the_answer_on_a_table_does_not_drop_the_pin_of_a_latecomer() {
    let mut document = seated("id\n1\n2\n");
    document.apply(answered(Answer::Pins(false), fresh(&document, &csv(&document)))).unwrap();
    let edit = Edit::AddStudents(vec![roster("id,room,seat\n9,hall,A3\n")]);
    assert!(rejected(&mut document, edit)[0].answers().contains(&Answer::Pins(true)));
}
