//! What follows a student onto a new roster, and what takes it back.

use exam_roster::{Answer, ColumnRole as Role, DiagnosticKind as Kind, Edit, RosterIs};

use crate::common::{exam, grid, roster, seats, set, solve};
use crate::{HALL, answered, asked, fresh, needs, reopened, said, seated, take};

const CLASS: &str = "id,name,needs\n1,Ann,left\n2,Bo,low\n3,Cy,\n";

#[test]
fn a_column_that_is_absent_or_wholly_empty_says_nothing() {
    for export in ["id\n3\n2\n1\n", "id,needs\n3,\n2,\n1,\n", "id,needs\n3, \n2,\n1, \n"] {
        let mut document = seated(CLASS);
        let notes = take(&mut document, export).unwrap();
        assert_eq!(needs(&reopened(&document)), "- low left", "{export}");
        assert_eq!(said(&notes, Kind::Lost), "");
        assert!(said(&notes, Kind::Carried).contains("2 students"), "{notes:?}");
    }
}

#[test]
fn the_word_none_takes_back_only_that_student_s_need() {
    for word in ["none", "None"] {
        let mut document = seated(CLASS);
        let notes = take(&mut document, &format!("id,needs\n1,{word}\n2,\n3,\n")).unwrap();
        assert_eq!(needs(&document), "- low -");
        assert_eq!(said(&notes, Kind::Lost), "Ann (1) no longer needs `left`");
        take(&mut document, "id\n1\n2\n3\n").unwrap();
        assert_eq!(needs(&document), "- low -");
    }
}

#[test]
fn an_empty_cell_in_a_column_with_values_takes_a_need_back() {
    let mut document = seated(CLASS);
    let notes = take(&mut document, "id,needs\n1,\n2,low\n3,wide\n").unwrap();
    assert_eq!(needs(&document), "- low wide");
    assert_eq!(said(&notes, Kind::Lost), "Ann (1) no longer needs `left`");
}

#[test]
fn each_need_that_goes_is_named_however_many_there_are() {
    let rows = |cell: &str| (1..=30).map(|id| format!("s{id},{cell}\n")).collect::<String>();
    let mut document = exam(HALL, &format!("id,needs\n{}gone,wide\n", rows("left low wide")));
    let notes = take(&mut document, &format!("id,needs\n{}", rows("low"))).unwrap();
    let lost = said(&notes, Kind::Lost);
    for id in 1..=30 {
        assert!(lost.contains(&format!("s{id} no longer needs `left` and `wide`")), "{lost}");
    }
    assert!(lost.contains("gone, who needed `wide`"), "{lost}");
}

#[test]
fn a_need_that_is_only_respelled_is_not_called_lost() {
    let mut document = exam(HALL, "id,needs\n1,left low\n");
    let notes = take(&mut document, "id,needs\n1,\"LOW, Left\"\n").unwrap();
    assert_eq!([needs(&document), said(&notes, Kind::Lost)], ["left+low", ""]);
}

#[test]
fn each_file_speaks_only_for_its_own_rows() {
    for silent in ["id\n2\n", "id,needs\n2,\n"] {
        let speaking = "id,needs\n1,\n3,wide\n";
        for (files, expected) in
            [([speaking, silent], "- wide low"), ([silent, speaking], "low - wide")]
        {
            let mut document = seated(CLASS);
            document.apply(Edit::TakeRoster(files.map(roster).into())).unwrap();
            assert_eq!(needs(&document), expected, "{files:?}");
        }
    }
}

#[test]
fn files_with_different_identifiers_each_find_their_students() {
    let class = "id,name,email,needs\n71,Ann Lee,a@x.org,left\n72,Bo Kim,b@x.org,low\n";
    let (by_id, by_address) = ("id,name\n71,Ann Lee\n", "name,email\nBo Kim,b@x.org\n");
    for (files, row) in [([by_id, by_address], 1), ([by_address, by_id], 0)] {
        let mut document = seated(class);
        document.apply(Edit::TakeRoster(files.map(roster).into())).unwrap();
        let class = document.roster();
        assert_eq!((class.id(row), class.get(row, Role::Needs)), (Some("72"), "low"), "{files:?}");
        assert_eq!(class.id(1 - row), Some("71"));
    }
}

#[test]
fn everything_follows_the_person_also_when_the_class_is_reseated() {
    let class = "id,needs,prefers,avoids,apart,room,seat,version\n\
        1,left,front,low,twins,hall,A1,B\n2,,,,twins,,,\n";
    for is_reseated in [false, true] {
        let mut document = exam(HALL, class);
        set(&mut document, |settings| settings.versions = "A,B".parse().ok());
        solve(&mut document);
        let before = document.clone();
        if is_reseated {
            document.apply(Edit::Reseat).unwrap();
        }
        take(&mut document, "id\n2\n1\n").unwrap();
        for (role, expected) in [
            (Role::Needs, "- left"),
            (Role::Prefers, "- front"),
            (Role::Avoids, "- low"),
            (Role::Apart, "twins twins"),
            (Role::Room, "- hall"),
            (Role::Seat, "- A1"),
            (Role::Version, "- B"),
        ] {
            assert_eq!(asked(&document, role), expected);
        }
        let kept = [1, 0].map(|row| before.places()[row].filter(|_| !is_reseated));
        assert_eq!(document.places(), kept);
    }
}

#[test]
fn those_who_are_also_in_another_class_bring_their_needs() {
    let mut document = seated(CLASS);
    let edit = answered(Answer::Roster(RosterIs::AnotherClass), fresh(&document, "id\n8\n2\n"));
    document.apply(edit).unwrap();
    assert_eq!([needs(&document), seats(&document)], ["- low", "- -"]);
}

#[test]
fn a_column_of_teams_follows_whether_it_is_named_or_numbered() {
    for choice in ["team", "3"] {
        for (export, expected) in [
            ("id\n3\n2\n1\n", ["team: blue", "team: red", "team: red"]),
            ("Team,x,y,id\n,a,a,3\n,b,b,2\n,c,c,1\n", ["Team: blue", "Team: red", "Team: red"]),
            ("team,id\nred,3\n,2\nred,1\n", ["team: red", "", "team: red"]),
        ] {
            let mut document = exam(HALL, "id,name,team\n1,Ann,red\n2,Bo,red\n3,Cy,blue\n");
            set(&mut document, |settings| settings.apart = Some(vec![choice.into()]));
            take(&mut document, export).unwrap();
            let students = solve(&mut document).exam.students;
            let teams: Vec<_> = students.iter().map(|student| student.apart.concat()).collect();
            assert_eq!(teams, expected, "{choice}: {export}");
        }
    }
}

#[test]
fn the_courses_of_a_mix_follow() {
    let mut document = exam(&grid(1, 2), "id,course\n1,CS\n2,Math\n");
    set(&mut document, |settings| settings.mix = Some("course".into()));
    take(&mut document, "id\n2\n1\n").unwrap();
    solve(&mut document);
    assert_eq!(document.roster().rows, [["2", "Math"], ["1", "CS"]]);
}

#[test]
fn a_pin_is_taken_back_or_replaced_whole() {
    for (export, room, seat) in [
        ("id,seat\n1,none\n2,\n", "- -", "- -"),
        ("id,seat\n1,\n2,A5\n", "- -", "- A5"),
        ("id,seat\n1,A6\n2,\n", "- -", "A6 -"),
        ("id,seat\n1,A4\n2,\n", "hall -", "A4 -"),
    ] {
        let mut document = exam(HALL, "id,room,seat\n1,hall,A4\n2,,\n");
        take(&mut document, export).unwrap();
        assert_eq!([asked(&document, Role::Room), asked(&document, Role::Seat)], [room, seat]);
        assert!(document.resolve().errors.is_empty(), "{export}");
    }
}

#[test]
fn a_column_that_was_chosen_for_needs_stays_chosen() {
    let mut document = exam(HALL, "id,Desk\n1,left\n2,\n");
    document.apply(Edit::SetColumn { role: Role::Needs, column: Some(1) }).unwrap();
    take(&mut document, "id\n2\n1\n").unwrap();
    assert_eq!(needs(&document), "- left");
    take(&mut document, "Desk,id\nlow,2\n,1\n").unwrap();
    document.apply(Edit::AddStudents(vec![roster("id,Desk\n3,wide\n")])).unwrap();
    assert_eq!(needs(&document), "low - wide");
}
