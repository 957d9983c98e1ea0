//! Several courses in one sitting.

use exam_roster::names::sort_key;

use super::*;

/// Students with these IDs and courses, whose names run against the order of their IDs.
fn enrolled(students: &[(&str, &str)]) -> Vec<Student> {
    let enrol = |(&(id, course), number): (&(&str, &str), usize)| {
        let mut student = student(id, &format!("Name {}", 1000 - number));
        student.course = Some(course.into());
        student
    };
    students.iter().zip(0..).map(enrol).collect()
}

fn sheets<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    between(page, &format!("data-kind=\"{kind}\">"), "<footer>")
}

/// The text of each row of the tables in `sheet`, with `|` between the cells.
fn rows(sheet: &str) -> Vec<String> {
    let row = |markup: &str| {
        let markup = markup.replace("</td>", "|").replace("</th>", "|");
        markup.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect()
    };
    between(sheet, "<tr>", "</tr>").into_iter().map(row).collect()
}

/// What each door sign says below its advice.
fn signs(page: &str) -> Vec<&str> {
    let courses = |sign| between(sign, "door list. ", ",\"")[0];
    sheets(page, "door-sign").into_iter().map(courses).collect()
}

/// One course in two halls, half in each, and another in the first.
fn two_halls(ids: [&str; 4], is_split: bool) -> String {
    let students = [&ids.map(|id| (id, "CS201"))[..], &[("25MA0007", "MA101")]].concat();
    let mut exam = Exam::new(vec![hall("east"), hall("west")], enrolled(&students));
    // Neither half is a range of names.
    exam.students[0].name = Some("Name 0".into());
    for student in exam.students.iter_mut().filter(|_| is_split) {
        student.split_key = student.id.as_deref().map(sort_key);
    }
    packet(&exam, &plan(&[(0, 0), (0, 2), (1, 0), (1, 2), (0, 1)]))
}

/// One course that is split by ID, with a hall for each of these runs.
fn split(runs: &[&[&str]]) -> String {
    let mut students = enrolled(&Vec::from_iter(runs.concat().into_iter().map(|id| (id, "CS201"))));
    for student in &mut students {
        student.split_key = student.id.as_deref().map(sort_key);
    }
    let halls = (0..runs.len()).map(|room| hall(&format!("hall {room}"))).collect();
    let seats = (0..runs.len()).flat_map(|room| (0..runs[room].len()).map(move |at| (room, at)));
    packet(&Exam::new(halls, students), &plan(&Vec::from_iter(seats)))
}

#[test]
fn a_door_sign_gives_as_much_of_the_ids_as_divides_a_course_that_is_split_by_them() {
    let close = ["25CS0001", "25CS0030", "25CS0031", "25CS0160"];
    let page =
        split(&[&["25CS0001", "25CS0002", "25CS0030"], &["25CS0031", "25CS0032", "25CS0160"]]);
    assert_eq!(signs(&page), ["CS201: 25CS0001 to 25CS0030", "CS201: 25CS0031 to 25CS01••"]);
    assert!(!page.contains("ID ends in"));

    let page = two_halls(["10482211", "31170954", "56639020", "90215578"], true);
    assert_eq!(signs(&page), ["CS201: 104822•• to 311709••, MA101", "CS201: 566390•• to 902155••"]);

    let page = two_halls(close, false);
    assert_eq!(signs(&page), ["CS201*, MA101", "CS201*"]);
}

#[test]
fn a_range_of_one_or_two_students_has_no_whole_id() {
    let page =
        split(&[&["25CS0011", "25CS0012", "25CS0013"], &["25CS0014", "25CS0015"], &["25CS0016"]]);
    assert_eq!(
        signs(&page),
        ["CS201: 25CS0011 to 25CS0013", "CS201*: 25CS00••", "CS201*: 25CS00••"]
    );
}

#[test]
fn an_ending_is_left_out_only_where_a_sign_gives_the_rest_of_that_id() {
    // The first range is wide, and yet its end gives the start 31170. The second is narrow.
    let wide = ["10482211", "20555123", "31170456", "31170954"];
    let page = split(&[&wide, &["56998020", "56999777", "57001578"]]);
    for kind in ["sign-in-list", "attendance-sheet"] {
        assert_eq!(between(&sheets(&page, kind).concat(), "ID ends in ", "<"), ["123"], "{kind}");
    }
}

#[test]
fn a_range_that_takes_in_an_exception_has_a_star() {
    let signs_with = |exception: &str| {
        let names = ["Abe", "Cal", "Eve, Al", "Gus", "Hal", "Ida", exception];
        let mut students = enrolled(&[("", "Art"); 7]);
        for (student, name) in students.iter_mut().zip(names) {
            (student.name, student.split_key) = (Some(name.into()), Some(sort_key(name)));
        }
        students[6].needs.push(Need::tag("wheelchair"));
        let mut exam = Exam::new(vec![hall("east"), hall("west"), hall("ramp")], students);
        exam.rooms[2].seats[0].tags.push("wheelchair".into());
        exam.rooms[2].private = Some(false);
        let seats = plan(&[(0, 0), (0, 2), (0, 4), (1, 0), (1, 2), (1, 4), (2, 0)]);
        signs(&packet(&exam, &seats))[..2].join("; ")
    };
    assert_eq!(signs_with("Bea"), "Art*: Abe to Eve; Art: Gus to Ida");
    assert_eq!(signs_with("Hab"), "Art: Abe to Eve; Art*: Gus to Ida");
    assert_eq!(signs_with("Fay"), "Art: Abe to Eve; Art: Gus to Ida");
}

#[test]
fn a_room_with_only_spare_seats_has_no_door_sign_among_courses() {
    let mut exam = Exam::new(vec![hall("east"), hall("west")], enrolled(&[("1", "Art")]));
    let seats = Plan::new(vec![Some(at(0, 0))], vec![at(1, 0)]);
    assert_eq!(signs(&packet(&exam, &seats)), ["Art"]);
    exam.students[0].course = None;
    assert_eq!(sheets(&packet(&exam, &seats), "door-sign").len(), 2);
}

#[test]
fn a_list_shortens_a_course_only_to_a_real_code() {
    for (name, listed) in [
        ("CS201 Algorithms", "CS201"),
        ("CS 201: Algorithms", "CS 201"),
        ("2027 Spring Calculus", "2027 Spring Calculus"),
        ("Grade 10 Mathematics", "Grade 10 Mathematics"),
        ("YEAR 12 BIOLOGY", "YEAR 12 BIOLOGY"),
        ("FALL 2027 Calculus", "FALL 2027 Calculus"),
    ] {
        let exam = Exam::new(vec![hall("hall")], enrolled(&[("1", name)]));
        let page = packet(&exam, &plan(&[(0, 0)]));
        assert_eq!(rows(sheets(&page, "door-list")[0])[1], format!("Name 1000|{listed}|A1|"));
    }
}

#[test]
fn each_course_signs_its_own_sheet_in_each_room_in_the_order_of_ids() {
    let page = two_halls(["25CS0030", "25CS0009", "25CS0031", "25CS0160"], false);
    let attendance = sheets(&page, "attendance-sheet");
    let headings = attendance.iter().map(|sheet| between(sheet, "<bdi>", "<")[0]);
    assert_eq!(Vec::from_iter(headings), ["east · CS201", "east · MA101", "west · CS201"]);
    let signing = ["Name 999 ID ends in 009|A3||", "Name 0 ID ends in 030|A1||"];
    assert_eq!(rows(attendance[0])[3..], signing);
    assert!(!attendance.concat().contains("25CS"));
    assert!(!sheets(&page, "sign-in-list").concat().contains("Signature"));
}

#[test]
fn the_course_is_on_every_sheet_that_has_the_student() {
    let page = two_halls(["1", "2", "3", "4"], false);
    for kind in ["overview", "class-list", "door-list", "chart", "sign-in-list", "desk-cards"] {
        assert!(sheets(&page, kind)[0].contains("MA101"), "{kind}");
    }
}

#[test]
fn papers_are_counted_by_course_and_version_in_each_room_and_across_the_rooms() {
    let students = enrolled(&[("1", "Art"), ("2", "Art"), ("3", "Art"), ("4", "Law")]);
    let mut exam = Exam::new(vec![hall("east"), hall("cellar"), hall("west")], students);
    exam.settings.versions = vec!["A".into(), "B".into()];
    let with = |room, seat, version| Placement { version: Some(version), ..at(room, seat) };
    let seats = [with(0, 0, 0), with(0, 2, 1), with(2, 0, 0), with(0, 1, 1)];
    let page = packet(&exam, &Plan::new(seats.map(Some).into(), vec![with(2, 4, 1)]));
    assert_eq!(
        rows(sheets(&page, "papers-to-bring")[0])[1..],
        ["Art|A|1||", "Art|B|1||", "Art|All|2||", "Law|B|1||", "All courses|All|3||"]
    );
    assert_eq!(
        rows(sheets(&page, "papers-by-course")[0]),
        [
            "Course|Version|All rooms|east|west|",
            "Art|A|2|1|1|",
            "Art|B|1|1||",
            "Art|All|3|2|1|",
            "Law|B|1|1||",
            "Spare seats, any course|B|1||1|",
            "All courses|All|5|3|2|",
        ]
    );
}

#[test]
fn a_chart_shortens_a_long_course_and_says_what_it_stands_for() {
    let names =
        ["19th Century Art", "CS 201: Data Structures", "Law", "MA11, day class", "MA11, evening"];
    let exam = Exam::new(vec![hall("hall")], enrolled(&names.map(|name| ("", name))));
    let page = packet(&exam, &plan(&[(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)]));
    let chart = sheets(&page, "chart").concat();
    assert!(
        ["#1", "CS 201", "Law", "#4"].iter().all(|short| chart.contains(&format!(">{short}<")))
    );
    assert_eq!(
        between(&chart, "<b>Course:</b> ", "<"),
        [
            "#1 is 19th Century Art",
            "CS 201: Data Structures",
            "#4 is MA11, day class",
            "#5 is MA11, evening"
        ]
    );
}

#[test]
fn the_fingerprint_follows_the_course() {
    let mut exam = Exam::new(vec![hall("hall")], enrolled(&[("1", "Art")]));
    let first = fingerprint(&packet(&exam, &plan(&[(0, 0)])));
    exam.students[0].course = Some("Law".into());
    assert_ne!(first, fingerprint(&packet(&exam, &plan(&[(0, 0)]))));
}
