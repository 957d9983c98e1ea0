//! Finding the students of an exam on another list.

use exam_roster::{DiagnosticKind as Kind, Document, Edit, Reader};

use crate::common::{exam, hall, input, people, roster, seats, solve};
use crate::{HALL, fresh, needs, rejected, said, seated, take};

const CLASS: &str = "id,name,email,username,needs\n\
    71,Zoë Acorn,zoe@x.org,za1,left\n72,Bo Birch,bo@x.org,bb2,low\n";

#[test]
fn any_identifier_that_both_lists_have_finds_a_student() {
    for export in [
        "id\n72\n71\n",
        "Student ID,name\n72,Bo Birch\n71,Zoë Maple\n",
        "email\nBO@x.org\nzoe@x.org\n",
        "name,E-mail address\nBo Birch,bo@x.org\nZoë Maple,zoe@x.org\n",
        "name,username\nBo Birch,bb2\nZoë Maple,za1\n",
        "id,name,email\n72,Bo Birch,bo@x.org\n,Zoë Maple,zoe@x.org\n",
        "name\nBo Birch\nZoë Acorn\n",
        "name\n\"BIRCH, Bo\"\n\"Acorn, Zoe\"\n",
        "First name,Last name\nBo,Birch\nZoe\u{308},Acorn\n",
    ] {
        let mut document = seated(CLASS);
        take(&mut document, export).expect(export);
        assert_eq!([seats(&document), needs(&document)], ["A2 A1", "low left"], "{export}");
        let ids = [0, 1].map(|row| document.roster().id(row));
        assert_eq!(ids, [Some("72"), Some("71")], "{export}");
    }
}

#[test]
fn the_id_comes_before_the_address_and_the_address_before_the_name() {
    for export in [
        "id,name,email\n72,Zoë Acorn,zoe@x.org\n71,Bo Birch,bo@x.org\n",
        "name,email\nZoë Acorn,bo@x.org\nBo Birch,zoe@x.org\n",
    ] {
        let mut document = seated(CLASS);
        take(&mut document, export).unwrap();
        assert_eq!(needs(&document), "low left", "{export}");
    }
}

#[test]
fn a_corrected_id_is_followed_by_the_address() {
    let mut document = seated(CLASS);
    take(&mut document, "id,name,email\n72,Bo Birch,bo@x.org\n99,Zoë Acorn,zoe@x.org\n").unwrap();
    assert_eq!(
        [people(document.roster()), needs(&document)],
        ["72=Bo Birch|99=Zoë Acorn", "low left"]
    );
}

#[test]
fn a_list_that_has_only_addresses_for_ids_is_matched_by_name() {
    let class = "id,name,needs\n71,Zoë Acorn,left\n72,Bo Birch,low\n";
    let export = "name,email\nCy Cedar,cy@x.org\nZoë Acorn,zoe@x.org\n";

    let mut document = seated(class);
    take(&mut document, export).unwrap();
    assert_eq!(
        [people(document.roster()), needs(&document)],
        ["?=Cy Cedar|71=Zoë Acorn", "- left"]
    );

    let mut document = seated(class);
    document.apply(Edit::AddStudents(vec![roster(export)])).unwrap();
    assert_eq!(people(document.roster()), "71=Zoë Acorn|72=Bo Birch|?=Cy Cedar");
}

#[test]
fn leading_zeros_count_wherever_they_tell_two_students_apart() {
    for (class, export, expected) in [
        ("007,left\n7,low", "7\n007", "- low left"),
        ("7,low\n007,left", "007\n7", "- left low"),
        ("007,left\n7,low", "7", "- low"),
        ("007,left\n7,low", "007", "- left"),
        ("7,low\n007,left", "7", "- low"),
        ("7,low\n007,left", "007", "- left"),
        ("007,left", "7\n007", "- - left"),
        ("007,left", "007\n7", "- left -"),
        ("7,low", "007\n7", "- - low"),
        ("7,low", "7\n007", "- low -"),
        ("007,left", "7", "- left"),
        ("7,low", "007", "- low"),
    ] {
        let mut document = seated(&format!("id,needs\n{class}\n50,\n"));
        take(&mut document, &format!("id\n50\n{export}\n")).unwrap();
        assert_eq!(needs(&document), expected, "{class} and then {export}");
    }
}

#[test]
fn another_name_shows_that_the_zeros_were_not_lost() {
    for (own, other) in [("007", "7"), ("7", "007")] {
        let class = format!("id,name,needs\n{own},Ann Lee,left\n50,Cy Fox,\n");
        let mut document = seated(&class);
        let export = format!("id,name\n{other},Bo Kim\n50,Cy Fox\n");
        let notes = take(&mut document, &export).unwrap();
        assert_eq!(needs(&document), "- -");
        assert!(said(&notes, Kind::Lost).contains("Ann Lee"), "{notes:?}");

        let mut document = seated(&class);
        document.apply(Edit::AddStudents(vec![roster(&export)])).unwrap();
        assert_eq!(needs(&document), "left - -");
    }
}

#[test]
fn an_id_that_could_be_two_students_is_an_error() {
    for (class, export) in [("007,left\n07,low", "7"), ("7,left", "007\n07")] {
        let mut document = seated(&format!("id,needs\n{class}\n"));
        let edit = fresh(&document, &format!("id\n{export}\n"));
        assert_eq!(rejected(&mut document, edit)[0].kind(), Kind::Ambiguous, "{class}");
    }
}

#[test]
fn namesakes_with_different_ids_are_different_people() {
    let mut document = seated("id,name,needs\n71,Min Park,left\n72,Min Park,low\n73,Cy Fox,\n");
    take(&mut document, "id,name\n72,Min Park\n74,Min Park\n73,Cy Fox\n").unwrap();
    assert_eq!(needs(&document), "low - -");

    document.apply(Edit::AddStudents(vec![roster("id,name\n75,Cy Fox\n")])).unwrap();
    assert_eq!(people(document.roster()), "72=Min Park|74=Min Park|73=Cy Fox|75=Cy Fox");
}

#[test]
fn a_name_that_is_not_unique_is_never_guessed_at() {
    for (class, export) in [
        ("71,Min Park,left\n72,Min Park,\n73,Cy Fox,", "Cy Fox\nMin Park"),
        ("71,Min Park,left\n73,Cy Fox,", "Cy Fox\nMin Park\nMin Park"),
    ] {
        let mut document = seated(&format!("id,name,needs\n{class}\n"));
        let edit = fresh(&document, &format!("name\n{export}\n"));
        assert_eq!(rejected(&mut document, edit)[0].kind(), Kind::Ambiguous, "{class}");
    }
}

#[test]
fn the_exact_spelling_of_a_name_wins() {
    let mut document = seated("name,needs\nRené Roy,left\nRene Roy,low\n");
    take(&mut document, "name\nRene Roy\nRené Roy\n").unwrap();
    assert_eq!(needs(&document), "low left");
}

#[test]
fn a_canvas_student_without_a_sis_id_does_not_change_the_column_of_ids() {
    let read = |name| Reader::new().roster(name, &input(&format!("rosters/{name}"))[..]).unwrap();
    let (two, three) = (read("canvas-before.csv"), read("canvas-after.csv"));
    let by_sis_id = "20240071=Acorn, Ada|20240072=Birch, Bo|?=Cedar, Cy";
    for (first, edit, expected) in [
        (&two, Edit::TakeRoster(vec![three.clone()]), by_sis_id),
        (&two, Edit::AddStudents(vec![three.clone()]), by_sis_id),
        (&three, Edit::TakeRoster(vec![two.clone()]), "20240071=Acorn, Ada|20240072=Birch, Bo"),
        (&three, Edit::AddStudents(vec![two.clone()]), by_sis_id),
    ] {
        let mut document = Document::default();
        document.apply(Edit::SetRooms(hall(HALL))).unwrap();
        document.apply(Edit::TakeRoster(vec![first.clone()])).unwrap();
        solve(&mut document);
        let before = document.clone();
        document.apply(edit).unwrap();
        solve(&mut document);
        assert_eq!(people(document.roster()), expected);
        assert_eq!(document.places()[..2], before.places()[..2]);
    }
}

#[test]
fn a_student_who_gets_an_id_keeps_their_seat() {
    let mut document = seated("id,name,needs\n71,Ann Lee,left\n,Cy Fox,low\n");
    take(&mut document, "id,name\n73,Cy Fox\n71,Ann Lee\n").unwrap();
    assert_eq!([people(document.roster()), seats(&document)], ["73=Cy Fox|71=Ann Lee", "A2 A1"]);
}

#[test]
fn rival_columns_of_ids_are_settled_by_the_exam() {
    let mut document = seated("Matricola,name,needs\n1,Ann Lee,left\n2,Bo Kim,low\n");
    take(&mut document, "ID,Matricola,name\n1,2,Bo Kim\n2,1,Ann Lee\n").unwrap();
    assert_eq!([people(document.roster()), needs(&document)], ["2=Bo Kim|1=Ann Lee", "low left"]);
}

#[test]
fn a_namesake_at_the_end_of_a_list_without_ids_is_not_guessed_at() {
    let mut document = seated("name,needs\nMin Park,left\n");
    let edit = fresh(&document, "name\nMin Park\nMin Park\n");
    assert_eq!(rejected(&mut document, edit)[0].kind(), Kind::Ambiguous);
}

#[test]
fn an_id_that_lost_its_zeros_does_not_become_the_leaver_with_the_short_id() {
    let class = "id,name,needs\n7,Bo Birch,low\n007,Ann Lee,left\n";
    let mut document = exam("A1 (left),,A2 (low)\n", class);
    take(&mut document, "id,name\n7,Ann Lee\n").unwrap();
    assert_eq!(needs(&document), "left");
}
