//! The guard on the page that is posted.

use exam_roster::export::{check_students_page, write_students_page_of};
use exam_roster::{DiagnosticKind, Document, Edit, Reader, StudentsBy};

use crate::common::{exam, hall, set, solve};

const ADDRESSES: &str = "id,name\nann.lee@x.edu,Ann Lee\nbo.kim@x.edu,Bo Kim\n";

fn by_id(class: &str, id_column: Option<&str>) -> Document {
    let mut document = Document::default();
    document.apply(Edit::SetRooms(hall("A1,A2,A3\n"))).unwrap();
    let roster = Reader::new().id_column(id_column).roster("class.csv", class.as_bytes());
    document.apply(Edit::TakeRoster(vec![roster.unwrap()])).unwrap();
    set(&mut document, |settings| settings.students_by = Some(StudentsBy::Id));
    document
}

#[test]
fn ids_are_judged_by_their_values() {
    for (class, is_fit) in [
        ("id,name\n007,Ann Lee\n008,Bo Kim\n", true),
        ("id,name\nENG01,Al Eng\nENG02,Bo Kim\n", true),
        ("id,name\nstudent1,Student 1\nstudent2,Student 2\n", true),
        (ADDRESSES, false),
        ("id,name\n007,Ann Lee\nbk@x.edu,Bo Kim\n", false),
        ("id,name\nalee2,Ann Lee\nbkim7,Bo Kim\n", false),
        ("username,name\nx1,Ann Lee\nx2,Bo Kim\n", false),
        ("name\nAnn Lee\nBo Kim\n", false),
    ] {
        let document = by_id(class, None);
        assert_eq!(
            check_students_page(&document).is_ok_and(|notes| notes.is_empty()),
            is_fit,
            "{class}"
        );
        assert_eq!(write_students_page_of(&document, Vec::new()).is_ok(), is_fit, "{class}");
    }
}

#[test]
fn a_column_that_was_chosen_is_posted_with_a_warning() {
    for (class, column) in [(ADDRESSES, "id"), ("id,name\n1,Ann Lee\n2,Bo Kim\n", "name")] {
        let notes = check_students_page(&by_id(class, Some(column))).unwrap();
        assert!(notes[0].message().ends_with("does not hide who is who"), "{notes:?}");
    }
}

#[test]
fn addresses_are_not_posted_by_default() {
    let mut document = exam("A1,A2,A3\n", ADDRESSES);
    solve(&mut document);
    let mut page = Vec::new();
    write_students_page_of(&document, &mut page).unwrap();
    let page = String::from_utf8(page).unwrap();
    assert!(page.contains("Ann Lee") && !page.contains("x.edu"));
}

#[test]
fn those_who_cannot_find_themselves_are_named() {
    let mut document = by_id("id,name\n101,Ann\n201,Bo\n,Cy\n", None);
    assert_eq!(check_students_page(&document).unwrap()[0].rows(), [2]);
    set(&mut document, |settings| settings.id_digits = Some(2));
    let error = check_students_page(&document).unwrap_err();
    assert_eq!((error.kind(), error.rows()), (DiagnosticKind::SameIdEnding, &[0, 1][..]));
}

#[test]
fn user_names_are_noticed_in_a_class_with_few_surnames() {
    let row = |number: usize| {
        let surname = ["Kim", "Lee", "Park"][number % 3];
        format!("{}{number},Jo {surname}\n", surname.to_lowercase())
    };
    let class = format!("id,name\n{}", (0..40).map(row).collect::<String>());
    assert_eq!(
        check_students_page(&by_id(&class, None)).unwrap_err().kind(),
        DiagnosticKind::Identity
    );
}
