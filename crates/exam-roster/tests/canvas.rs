//! Canvas's gradebook after a teacher has sorted it, moved its columns and added students.

mod common;

use common::{notes_of, people, roster};
use exam_roster::{Answer, Reader};

const HEADER: &str = "Student;ID;SIS User ID;SIS Login ID;Section;Quiz (4)";
const POINTS: &str = "    Points Possible;;;;;10";
const POLICIES: &str = ";;;;;Manual Posting";
const ANN: &str = "Lee, Ann;91;007;a;S1;9";

/// Checks the students of `table` with each of its columns first, and returns the last notes.
fn check_in_each_rotation(reader: fn() -> Reader, table: &[&str], students: &str) -> String {
    let mut notes = Vec::new();
    for first in 0..table[0].split(';').count() {
        let rotated = table.iter().map(|row| {
            let mut cells: Vec<_> = row.split(';').collect();
            cells.rotate_left(first);
            cells.join(";")
        });
        let (text, mut reader) = (rotated.collect::<Vec<_>>().join("\n"), reader());
        let found = reader.roster("class", text.as_bytes()).map(|roster| people(&roster));
        assert_eq!(found.unwrap_or_else(|error| error.to_string()), students, "{text}");
        notes = notes_of(&mut reader);
    }
    notes.join("\n")
}

#[test]
fn the_points_get_no_seat_wherever_they_are() {
    let tables: [&[&str]; 4] = [
        &[HEADER, ANN, POINTS],
        &[HEADER, POINTS, POLICIES, ANN],
        &[
            "Student;ID;Section;Quiz (4)",
            ";;;Manual Posting",
            "Points Possible;;;10",
            "Lee, Ann;007;S1;9",
        ],
        &[
            "Student;ID;SIS Login ID;Email",
            "Lee, Ann;007;a;a@x.org",
            "Points Possible;;;(read only)",
        ],
    ];
    for table in tables {
        check_in_each_rotation(Reader::new, table, "007=Lee, Ann");
    }
}

#[test]
fn the_points_get_no_seat_once_the_ids_are_deleted() {
    let tables: [&[&str]; 3] = [
        &["Student", "    Points Possible", "Ann Lee"],
        &["Student;Section;needs", ";;", "    Points Possible;;", "Ann Lee;S1;"],
        &["Student;Quiz (4)", ";Manual Posting", "    Points Possible;10", "Ann Lee;9"],
    ];
    for table in tables {
        check_in_each_rotation(Reader::new, table, "?=Ann Lee");
    }
}

#[test]
fn the_points_get_no_seat_once_the_names_are_split() {
    for points in ["Points;Possible;", "Possible;Points;"] {
        let table = ["First Name;Last Name;Section", points, "Ann;Lee;S1"];
        check_in_each_rotation(Reader::new, &table, "?=Lee, Ann");
    }
}

#[test]
fn a_student_is_kept_although_another_cell_has_one_of_canvas_s_labels() {
    for label in ["Muted", "Manual Posting", "Points possible"] {
        for header in ["email;remark", "id;remark"] {
            let found = people(&roster(&format!("{header}\na@x.org;none\nb@x.org;{label}")));
            assert!(found.contains("b@x.org"), "{header}, {label}: {found}");
        }
    }
}

#[test]
fn the_points_give_the_test_student_away_when_the_columns_do_not() {
    let table = [
        "Student;ID;needs;Section",
        "Points Possible;;;",
        "Lee, Ann;91;;S1",
        "Student, Test;99;;S1",
    ];
    check_in_each_rotation(Reader::new, &table, "91=Lee, Ann");
    let table = ["Student;Section", "Points Possible;", "Ann Lee;S1", "Test Student;S1"];
    check_in_each_rotation(Reader::new, &table, "?=Ann Lee");
}

#[test]
fn the_policies_get_no_seat_after_sorting_or_filling_down() {
    let with_mail = format!("{HEADER};Email");
    let tables: [&[&str]; 7] = [
        &[HEADER, POINTS, ANN, POLICIES],
        &[HEADER, POINTS, ANN, "#VALUE!;;#N/A;;;Manual Posting"],
        &[&with_mail, &format!("{POLICIES};@x.org"), &format!("{ANN};a@x.org")],
        &[HEADER, ANN, ";;;;;Muted", POINTS],
        &[HEADER, ANN, ";;;;;Manual Posting (scores hidden from instructors)", POINTS],
        &[HEADER, "0;0;0;0;0;Manual Posting", "Points Possible;0;0;0;0;10", ANN],
        &[
            &with_mail,
            &format!("{POLICIES};#N/A"),
            &format!("{POINTS};#N/A"),
            &format!("{ANN};a@x.org"),
        ],
    ];
    for table in tables {
        check_in_each_rotation(Reader::new, table, "007=Lee, Ann");
    }
}

#[test]
fn a_nameless_row_that_is_not_the_policies_is_refused() {
    for row in [";;;;;;Zed Young (late)", ";;;;;8;"] {
        let text = [&format!("{HEADER};Notes"), POLICIES, POINTS, row, ANN].join("\n");
        let error = Reader::new().roster("class", text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains("line 4") && error.contains("neither an ID nor a name"), "{error}");
    }
}

#[test]
fn a_first_row_without_scores_or_outside_a_gradebook_is_a_student() {
    let tables = [
        ["Student Name;Student ID;Student SIS ID;Extra time", "Zed Young;;;30", "Lee, Ann;91;007;"],
        [HEADER, "Zed Young;;(pending);;;", ANN],
        [HEADER, "Zed Young;;;;;(late)", ANN],
    ];
    for table in tables {
        let found = people(&roster(&table.join("\n")));
        assert!(found.contains("=Zed Young|"), "{table:?}: {found}");
    }
}

#[test]
fn the_test_student_is_known_by_name_or_by_login() {
    let header = HEADER.replace("Student", "Ikaslea");
    let reader = || Reader::new().name_column(Some("Ikaslea"));
    for test in ["Student, Test;99;;t;S1;", &format!("Proba;99;;{};S1;", "3f".repeat(20))] {
        check_in_each_rotation(reader, &[&header, POINTS, ANN, test], "007=Lee, Ann");
    }
}

#[test]
fn a_late_student_with_only_a_score_is_kept_on_either_side_of_the_points() {
    let zed = "Zed Young;;;;;8";
    for table in [
        [HEADER, POINTS, zed, ANN],
        [HEADER, zed, POINTS, ANN],
        [HEADER, "Mögliche Punkte;;;;;10", zed, ANN],
    ] {
        check_in_each_rotation(Reader::new, &table, "?=Zed Young|007=Lee, Ann");
    }
}

#[test]
fn a_late_student_is_not_taken_for_points_that_were_deleted() {
    let table = ["Student;ID;SIS Login ID;apart", "Zed Young;;;1", "Lee, Ann;91;a;1"];
    check_in_each_rotation(Reader::new, &table, "?=Zed Young|91=Lee, Ann");
    let table = ["Student;ID;SIS Login ID;Zenbakia", "Zed Young;;;5001", "Lee, Ann;91;a;5002"];
    let reader = || Reader::new().id_column(Some("Zenbakia"));
    check_in_each_rotation(reader, &table, "5001=Zed Young|5002=Lee, Ann");
}

#[test]
fn a_chosen_column_of_names_tells_students_from_points() {
    let table: [&str; 4] = [&HEADER.replace("Student", "Ikaslea"), POINTS, "Young, Zed;;;;;", ANN];
    let reader = || Reader::new().name_column(Some("Ikaslea"));
    check_in_each_rotation(reader, &table, "?=Young, Zed|007=Lee, Ann");
}

#[test]
fn points_in_another_language_are_known_by_their_mark_or_asked_about() {
    let table: [&str; 3] =
        [&format!("{HEADER};Total"), "满分;;;;;10;（只读）", &format!("{ANN};9")];
    check_in_each_rotation(Reader::new, &table, "007=Lee, Ann");

    let table = [HEADER, "满分;;;;;10", ANN];
    let question = Reader::new().roster("class", table.join("\n").as_bytes()).unwrap_err();
    assert_eq!(question.message(), "`满分` may be a row on the assignments; is it a student?");
    let mut reader = Reader::new().answer(Answer::Skip("满分 10".into()));
    let answered = reader.roster("class", table.join("\n").as_bytes());
    assert_eq!(people(&answered.unwrap()), "007=Lee, Ann");
}

#[test]
fn a_late_student_below_canvas_s_points_is_kept_with_the_columns_either_way_round() {
    let header = "LastName;FirstName;ID;SIS Login ID;Section;Quiz (4)";
    let whole = "Student;ID;SIS Login ID;Section;Quiz (4)";
    let tables = [
        [
            header,
            ";;;;;Manual Posting",
            "Points Possible;;;;;",
            "Sok;Mean;;;;",
            "Lee;Ann;91;a;S1;9",
        ],
        [header, ";;;;;Manuell", "Mögliche Punkte;;;;;10", "Sok;Mean;;;;8", "Lee;Ann;91;a;S1;9"],
        [whole, ";;;;Manuell", "Mögliche Punkte;;;;10", "Sok, Mean;;;;", "Lee, Ann;91;a;S1;9"],
        [whole, ";;;;Manuell", "Mögliche Punkte;;;;10", "Sok, Mean;;;;8", "Lee, Ann;91;a;S1;9"],
        [whole, ";;;;Manuell", "Mögliche Punkte;;;;10", "Mean Sok;;;101;", "Lee, Ann;91;a;S1;9"],
    ];
    for table in tables {
        let reversed = table.map(|row| row.rsplit(';').collect::<Vec<_>>().join(";"));
        for text in [table.join("\n"), reversed.join("\n")] {
            let found = people(&roster(&text));
            let [late, other] = found.split('|').collect::<Vec<_>>()[..] else { panic!("{found}") };
            assert!(late.contains("Sok") && other == "91=Lee, Ann", "{text}\n{found}");
        }
    }
}
