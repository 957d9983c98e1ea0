//! Lists from other systems, whose IDs and names do not simply line up with the exam's.

use exam_roster::{Answer, DiagnosticKind as Kind, Document, Edit, Reader, RosterIs};

use crate::common::{people, roster};
use crate::{answered, fresh, needs, rejected, said, seated, take};

/// Most students have no ID from the school, so the exam goes by Canvas's own.
const BY_CANVAS_ID: &str = "Student,ID,SIS User ID,SIS Login ID,needs\n\
    \"Acorn, Ada\",501,1001,aa,left\n\"Birch, Bo\",502,1002,bb,low\n\"Elm, Ed\",505,,ee,\n\
    \"Fir, Flo\",506,,ff,\n\"Gum, Guy\",507,,gg,\n";
const BY_SCHOOL_ID: &str = "Student,ID,SIS User ID,SIS Login ID,needs\n\
    \"Kim, Min\",501,1001,mk1,left\n\"Birch, Bo\",502,1002,bb,\n";

fn add(document: &mut Document, text: &str) {
    let late = Reader::new().roster_like("late.csv", text.as_bytes(), document.roster());
    document.apply(Edit::AddStudents(vec![late.unwrap()])).unwrap();
}

#[test]
fn a_list_of_school_ids_finds_a_class_that_goes_by_other_ids() {
    for header in ["Matrikelnummer", "id"] {
        let mut document = seated(BY_CANVAS_ID);
        add(&mut document, &format!("{header},name\n1002,Bo Birch\n"));
        assert_eq!(document.roster().rows.len(), 5, "{header}");

        let list = format!("{header},name\n1002,Robert Birch\n1001,Ada Acorn\n1005,Ed Elm\n");
        take(&mut document, &list).unwrap();
        assert_eq!(people(document.roster()), "502=Robert Birch|501=Ada Acorn|505=Ed Elm");
        assert_eq!(needs(&document), "low left -", "{header}");
    }
}

#[test]
fn a_newcomer_keeps_the_id_of_a_list_whose_header_is_that_of_another_column() {
    let mut document = seated(BY_SCHOOL_ID);
    take(&mut document, "id,name\n1001,Min Kim\n1002,Bo Birch\n1009,Lu Late\n").unwrap();
    assert_eq!(people(document.roster()), "1001=Min Kim|1002=Bo Birch|1009=Lu Late");
}

#[test]
fn any_identifier_tells_a_namesake_without_an_id_apart() {
    let mut document = seated(BY_SCHOOL_ID);
    add(&mut document, "Student,ID,SIS User ID,SIS Login ID\n\"Kim, Min\",777,,mk2\n");
    assert_eq!(needs(&document), "left - -");
}

#[test]
fn a_lost_zero_is_forgiven_for_a_respelled_name_and_not_for_another() {
    for (was, is, kept) in [
        ("Jörg Müller", "Joerg Mueller", "left -"),
        ("Katharina Birch", "Katarina Birch", "left -"),
        ("Li", "Alice", "- -"),
        ("Ann", "Joanna", "- -"),
    ] {
        let mut document = seated(&format!("id,name,needs\n007,{was},left\n008,Bo,\n"));
        take(&mut document, &format!("id,name\n7,{is}\n8,Bo\n")).unwrap();
        assert_eq!(needs(&document), kept, "{is}");
    }
}

#[test]
fn numbers_of_rows_do_not_pass_a_need_to_a_stranger() {
    const CLASS: &str = "id,name,needs\n1,Min Kim,left\n2,Bo,\n3,Cy,\n";
    let mut document = seated(CLASS);
    take(&mut document, "id,name\n1,Cy\n2,Min Kim\n3,Bo\n").unwrap();
    assert_eq!(needs(&document), "- left -");

    let mut document = seated(CLASS);
    let edit = Edit::AddStudents(vec![roster("id,name\n1,Xu\n")]);
    let errors = rejected(&mut document, edit);
    assert_eq!(errors[0].kind(), Kind::Repeated);
    assert!(errors[0].hint().is_some_and(|hint| hint.contains("a new ID")), "{errors:?}");
    let edit = fresh(&document, "id,name\n1,Xu\n2,Yo\n3,Zed\n");
    document.apply(answered(Answer::Roster(RosterIs::AnotherClass), edit)).unwrap();
    assert_eq!(needs(&document), "- - -");
}

#[test]
fn a_real_id_is_followed_under_a_new_name_with_a_note() {
    let mut document = seated("id,name,needs\n71,김민,left\n72,Bo,\n");
    let notes = take(&mut document, "id,name\n71,Min Kim\n72,Bo\n").unwrap();
    assert_eq!(needs(&document), "left -");
    assert!(said(&notes, Kind::LooseMatch).contains("Min Kim (71) for 김민 (71)"), "{notes:?}");
}

#[test]
fn a_latecomer_who_is_given_again_beside_the_roster_loses_nothing() {
    let mut document = seated("id,needs\n71,\n72,\n79,left\n");
    let (class, late) = (roster("id\n71\n72\n"), roster("id\n72\n79\n"));
    document.apply(Edit::TakeRosterAndLatecomers(vec![class], vec![late])).unwrap();
    assert_eq!(needs(&document), "- - left");
    assert!(document.places().iter().all(Option::is_some));
}

#[test]
fn a_column_of_placeholders_says_nothing_and_none_takes_every_pin_back() {
    let mut document = seated("id,needs,seat\n71,left,\n72,,A3\n");
    take(&mut document, "id,needs,room,seat\n71,n/a,none,none\n72,-,none,none\n").unwrap();
    assert_eq!(needs(&document), "left -");
    assert!(document.resolve().exam.students.iter().all(|student| student.pin.is_none()));
}
