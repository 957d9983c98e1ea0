//! The table for a mail merge.

use exam_roster::{Document, Edit, export};

use super::common::{self, set};
use super::period::seated_period;
use super::{move_to, seated, text_of};

fn notices(document: &Document, earlier: Option<&Document>) -> String {
    text_of(&export::notices_table(document, earlier).unwrap().0)
}

fn last_cells(table: &str) -> Vec<&str> {
    table.lines().map(|line| line.rsplit(',').next().unwrap()).collect()
}

#[test]
fn a_notice_has_the_seat_and_nothing_else_of_the_roster() {
    let mut document = seated(
        "Phone,Student ID,Name,Username,E-Mail,needs\n555,007,=Ann,a@login,ann@x.edu,left\n556,008,Bo,b@login,,low",
    );
    set(&mut document, |settings| {
        (settings.title, settings.when) = (Some("Final".into()), Some("9:00".into()));
    });
    let (table, notes) = export::notices_table(&document, None).unwrap();
    let expected = "id,name,email,title,when,room,seat
007,'=Ann,ann@x.edu,Final,9:00,hall,A1
008,Bo,,Final,9:00,hall,A2\n";
    assert_eq!(text_of(&table), expected);
    assert!(notes[0].message().ends_with("1 student: Bo (008)"));
}

#[test]
fn addresses_that_may_be_other_peoples_are_a_question() {
    let document = seated("id,name,Parent\n1,Ann,mum@x.org");
    let question = export::notices_table(&document, None).unwrap_err();
    for (answer, has_address) in question.answers().iter().zip([true, false]) {
        let mut document = document.clone();
        document.apply(Edit::Answer(answer.clone())).unwrap();
        assert_eq!(notices(&document, None).contains("mum@x.org"), has_address);
    }
}

#[test]
fn only_those_with_a_new_seat_or_time_are_told_again() {
    let mut earlier = seated("id,needs\n1,left\n2,low\n3,wide");
    set(&mut earlier, |settings| settings.title = Some("Quiz".into()));
    let mut document = earlier.clone();
    document.apply(move_to(1, "A8")).unwrap();
    document.apply(Edit::AddStudents(vec![common::roster("id\n4")])).unwrap();
    document.apply(move_to(3, "A7")).unwrap();
    assert_eq!(
        last_cells(&notices(&document, Some(&earlier))),
        ["change", "", "moved", "", "added"]
    );

    set(&mut document, |settings| settings.when = Some("Friday".into()));
    let table = notices(&document, Some(&earlier));
    assert_eq!(last_cells(&table), ["change", "moved", "moved", "moved", "added"]);

    set(&mut document, |settings| settings.title = Some("Final".into()));
    let table = notices(&document, Some(&earlier));
    assert_eq!(last_cells(&table), ["change", "added", "moved", "added", "added"]);
}

#[test]
fn a_period_has_a_notice_for_each_exam_with_its_time() {
    let table = notices(&seated_period(), None);
    assert_eq!(last_cells(&table), ["course", "Art", "Bio", "Chem", "Dance", "Dance", "Dance"]);
    assert!(table.contains("1,Ann,,,\"1 Feb 2027, 9:00–11:00\",hall,"), "{table}");
}

#[test]
fn a_new_address_is_told_again_whatever_its_header() {
    let earlier = seated("id,email\n1,a@x.edu\n2,b@x.edu");
    let mut document = earlier.clone();
    super::take(&mut document, "id,email\n1,A@x.edu\n2,new@x.edu").unwrap();
    let late = common::roster("id,E-Mail-Adresse\n3,c@x.edu");
    document.apply(Edit::AddStudents(vec![late])).unwrap();
    common::solve(&mut document);
    let table = notices(&document, Some(&earlier));
    assert_eq!(last_cells(&table), ["change", "", "added", "added"]);
    assert!(table.contains("c@x.edu"));
}
