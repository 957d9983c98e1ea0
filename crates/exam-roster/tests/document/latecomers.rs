//! Adding students removes and changes nobody.

use exam_roster::{DiagnosticKind as Kind, Edit};

use crate::common::{people, roster, seats, solve};
use crate::{json, needs, rejected, said, seated, take};

const CLASS: &str = "id,name,needs\n1,Ann Lee,left\n2,Bo Kim,low\n";

fn add(text: &str) -> Edit {
    Edit::AddStudents(vec![roster(text)])
}

#[test]
fn somebody_who_is_in_the_exam_is_left_as_they_are() {
    let mut document = seated(CLASS);
    let notes = document.apply(add("id,name,needs\n3,Cy Fox,wide\n1,Ann Oak,none\n")).unwrap();
    solve(&mut document);
    assert_eq!(people(document.roster()), "1=Ann Lee|2=Bo Kim|3=Cy Fox");
    assert_eq!([needs(&document), seats(&document)], ["left low wide", "A1 A2 A3"]);
    assert!(said(&notes, Kind::Added).contains("left as they are: Ann Lee (1)"), "{notes:?}");
}

#[test]
fn adding_the_same_file_again_changes_nothing() {
    for late in
        ["id,name\n3,Cy Fox\n", "name\nCy Fox\n", "First name,Last name,email\nCy,Fox,c@x.org\n"]
    {
        let mut document = seated(CLASS);
        document.apply(add(late)).unwrap();
        let once = json(&document);
        document.apply(add(late)).unwrap();
        assert_eq!((json(&document), document.roster().rows.len()), (once, 3), "{late}");
    }
}

#[test]
fn a_roster_that_shares_nobody_is_taken_for_latecomers() {
    let mut document = seated(CLASS);
    take(&mut document, "Needs,Student ID\nwide,3\n").unwrap();
    assert_eq!([needs(&document), seats(&document)], ["left low wide", "A1 A2 -"]);
}

#[test]
fn a_latecomer_in_two_files_is_an_error() {
    let twice = Edit::AddStudents(vec![roster("id\n3\n"), roster("id\n4\n3\n")]);
    assert_eq!(rejected(&mut seated(CLASS), twice)[0].kind(), Kind::Repeated);
}

#[test]
fn a_whole_name_joins_a_class_whose_names_are_split() {
    let mut document = seated("id,First name,Last name\n1,Ann,Lee\n");
    document.apply(add("name,id\nCy Fox,3\n")).unwrap();
    assert_eq!(people(document.roster()), "1=Lee, Ann|3=Cy Fox");
}

#[test]
fn a_latecomer_with_another_kind_of_id_is_found_again_on_the_next_export() {
    for (class, late, export, ids) in [
        (
            "id,name\n71,Ann Lee\n",
            "name,email,needs\nCy Fox,c@x.org,low\n",
            "id,name\n71,Ann Lee\n73,Cy Fox\n",
            "71=Ann Lee|?=Cy Fox",
        ),
        (
            "email,name\na@x.org,Ann Lee\n",
            "id,name,E-mail address,needs\n73,Cy Fox,c@x.org,low\n",
            "email\na@x.org\nc@x.org\n",
            "a@x.org=Ann Lee|c@x.org=Cy Fox",
        ),
    ] {
        let mut document = seated(class);
        document.apply(add(late)).unwrap();
        assert_eq!(people(document.roster()), ids);
        take(&mut document, export).unwrap();
        assert_eq!(needs(&document), "- low");
    }
}
