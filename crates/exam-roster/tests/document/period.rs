//! A whole period: sittings, clashes, and changes that leave the other sittings alone.

use std::collections::BTreeSet;

use exam_roster::{
    ChangeKind, ColumnRole, Control, DiagnosticKind, Document, Edit, Keeping, PeriodRefusal,
    Reader, SeatingError, export,
};
use grid_core::Random;

use super::{HALL, json, needs, reopened, said};

const TIMES: &str = "course,date,time,end
Art,1 Feb 2027,9:00,11:00
Bio,2027-02-01,10:00,12:00
Chem,2027-02-01,11:30,13:00
Dance,2027-02-02,9:00,11:00";

const CLASS: &str = "id,name,course,needs
1,Ann,Art,left
2,Bo,Bio,
1,Ann,Chem,
2,Bo,Dance,
1,Ann,Dance,
3,Cy,Dance,";

pub(super) fn times(text: &str) -> Edit {
    Edit::SetTimetable(Some(Reader::new().timetable("times.csv", text.as_bytes()).unwrap()))
}

pub(super) fn enrolment(text: &str) -> Vec<exam_roster::Roster> {
    vec![Reader::new().enrolment(true).roster("class.csv", text.as_bytes()).unwrap()]
}

fn period(rooms: &[(&str, &str)], class: &str, timetable: &str) -> Document {
    let read = |(name, plan): &(&str, &str)| Reader::new().halls(name, plan.as_bytes()).unwrap();
    let rooms = Edit::SetRooms(rooms.iter().flat_map(read).collect());
    let mut document = Document::default();
    let edits = vec![rooms, times(timetable), Edit::TakeRoster(enrolment(class))];
    document.apply(Edit::All(edits)).unwrap();
    document
}

fn solve(document: &mut Document) -> Result<(), SeatingError> {
    document.solve_sittings(Keeping::default(), &Control::new()).map(|_| ())
}

pub(super) fn seated_period() -> Document {
    let mut document = period(&[("hall", HALL)], &CLASS.replace("left", ""), TIMES);
    solve(&mut document).unwrap();
    document
}

fn refusal(document: &mut Document) -> PeriodRefusal {
    let before = json(document);
    let Err(SeatingError::Period(refusal)) = solve(document) else { panic!("it was not refused") };
    assert_eq!(json(document), before);
    refusal
}

fn csv(sheet: &export::Sheet) -> String {
    let mut bytes = Vec::new();
    sheet.write_csv(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn changes(now: &Document, earlier: &Document) -> Vec<(String, String, ChangeKind)> {
    let changes = now.changes_since(earlier).unwrap();
    let line = |own: &exam_roster::Change| {
        (own.name.clone().unwrap(), own.course.clone().unwrap(), own.change)
    };
    changes.iter().map(line).collect()
}

#[test]
fn exams_that_overlap_in_a_chain_are_one_sitting() {
    let resolved = period(&[("hall", HALL)], CLASS, TIMES).resolve();
    let sittings: Vec<_> =
        resolved.sittings.iter().map(|own| (&*own.when, &own.rows[..])).collect();
    let expected: [(_, &[usize]); 2] =
        [("1 Feb 2027, 9:00–13:00", &[0, 1, 2]), ("2027-02-02, 9:00–11:00", &[3, 4, 5])];
    assert_eq!(sittings, expected);
    assert!(resolved.clashes.is_empty(), "Art ends before Chem starts");
}

#[test]
fn a_need_holds_in_every_exam_of_its_person() {
    let mut document = period(&[("hall", HALL)], &CLASS.replace("1,Ann,Chem,\n", ""), TIMES);
    solve(&mut document).unwrap();
    let table = csv(&export::seat_table(&reopened(&document)));
    assert!(table.starts_with("id,name,course,needs,date,time,room,seat\n"), "{table}");
    assert!(table.contains("1,Ann,Art,left,1 Feb 2027,9:00,hall,A1\n"), "{table}");
    assert!(table.contains("1,Ann,Dance,left,2027-02-02,9:00,hall,A1\n"), "{table}");
}

#[test]
fn a_need_follows_the_person_into_new_courses_until_it_is_taken_back() {
    let mut document = period(&[("hall", HALL)], CLASS, TIMES);
    let other_courses = "id,name,Course code\n2,Bo,Bio\n2,Bo,Dance\n3,Cy,Dance\n1,Ann,Bio";
    let notes = document.apply(Edit::TakeRoster(enrolment(other_courses))).unwrap();
    assert_eq!((&*needs(&document), &*said(&notes, DiagnosticKind::Lost)), ("- - - left", ""));

    document.apply(Edit::AddStudents(enrolment("id,name,course\n1,Ann,Dance\n1,Ann,Bio"))).unwrap();
    assert_eq!(needs(&document), "- - - left left");

    let none =
        "id,name,course,needs\n2,Bo,Bio,\n2,Bo,Dance,\n3,Cy,Dance,\n1,Ann,Bio,none\n1,Ann,Dance,";
    let notes = document.apply(Edit::TakeRoster(enrolment(none))).unwrap();
    assert_eq!(needs(&document), "- - - - -");
    assert_eq!(said(&notes, DiagnosticKind::Lost), "Ann (1) no longer needs `left`");
}

#[test]
fn each_file_of_an_enrolment_speaks_only_for_its_own_people() {
    let class = "id,name,course,needs\n1,Ann,Art,left\n1,Ann,Dance,\n2,Bo,Dance,low\n3,Cy,Dance,";
    let mut document = period(&[("hall", HALL)], class, TIMES);
    let export = || enrolment("id,name,course\n1,Ann,Dance\n2,Bo,Dance\n3,Cy,Dance");
    let late = enrolment("id,name,course,needs\n3,Cy,Art,wide");
    document.apply(Edit::TakeRosterAndLatecomers(export(), late)).unwrap();
    assert_eq!(needs(&document), "left low wide wide");

    let art = enrolment("id,name,course,needs\n1,Ann,Art,\n3,Cy,Art,wide");
    let notes = document.apply(Edit::TakeRoster([export(), art].concat())).unwrap();
    assert_eq!(needs(&document), "- low wide - wide");
    assert_eq!(said(&notes, DiagnosticKind::Lost), "Ann (1) no longer needs `left`");
}

#[test]
fn a_known_student_is_one_person_however_a_late_row_names_them() {
    for late in
        ["name,course\nANN LEE,Bio", "id,course\n71,Bio", "id,name,course\n71,\"Lee, Ann\",Bio"]
    {
        let class = "id,name,course,needs\n071,Ann Lee,Art,left\n072,Bo,Art,";
        let mut document = period(&[("hall", HALL)], class, TIMES);
        document.apply(Edit::AddStudents(enrolment(late))).unwrap();
        assert_eq!((&*needs(&document), document.roster().id(2)), ("left - left", Some("071")));
        assert_eq!(document.resolve().clashes.len(), 1, "{late}");
    }
}

#[test]
fn rows_are_one_person_unless_their_names_disagree() {
    for (class, people) in [
        ("id,course\nab1,Art\nAB1,Bio", [0, 0]),
        ("name,course\nAnn Lee,Art\nANN LEE,Bio", [0, 0]),
        ("id,name,course\n,Ann,Art\n1,Ann,Bio", [0, 0]),
        ("id,name,course\n7,Ann,Art\n007,Bo,Bio", [0, 1]),
    ] {
        assert_eq!(period(&[], class, TIMES).roster().people(), people, "{class}");
    }
    let two_classes = "id,name,course\n1,Ann,Art\n1,Cy,Dance";
    let error =
        Reader::new().enrolment(true).roster("class.csv", two_classes.as_bytes()).unwrap_err();
    assert_eq!(error.message(), "Ann (1) and Cy (1) have the same ID, on both line 2 and line 3");
}

#[test]
fn a_course_that_nobody_takes_joins_no_sittings() {
    let resolved = period(&[], "id,course\n1,Art\n2,Chem", TIMES).resolve();
    assert_eq!(resolved.sittings.len(), 2);
}

#[test]
fn a_roster_may_name_courses_by_their_code_or_their_title() {
    let timetable = "Course code,Course,date,time\nA1,Art,2027-02-01,9:00\nB1,Bio,2027-02-01,9:00";
    let resolved = period(&[], "id,course\n1,A1\n2,Bio", timetable).resolve();
    assert_eq!([0, 1].map(|row| &*resolved.scheduled(row).unwrap().course), ["A1", "B1"]);
}

#[test]
fn a_code_and_its_title_are_one_course_under_the_rule() {
    let timetable = "Course code,Course title,date,time\nA1,Art,2027-02-01,9:00";
    let mut document = period(&[("hall", "A1,A2")], "id,course\n1,A1\n2,Art", timetable);
    assert_eq!(refusal(&mut document).sittings.len(), 1);
}

#[test]
fn nobody_gets_a_seat_under_a_code_and_another_under_its_title() {
    let timetable = "Course code,Course title,date,time\nA1,Art,2027-02-01,9:00";
    let errors = period(&[("hall", HALL)], "id,course\n1,A1\n1,Art", timetable).resolve().errors;
    assert_eq!(errors[0].message(), "1 takes both `A1` and `Art`, which are one exam");
}

#[test]
fn an_edit_of_a_need_reaches_all_rows_of_its_person() {
    let mut document = period(&[("hall", HALL)], CLASS, TIMES);
    let (role, text) = (ColumnRole::Needs, "left".into());
    document.apply(Edit::SetRequests { rows: vec![2], role, text, is_on: false }).unwrap();
    document.apply(Edit::SetCell { row: 1, column: 3, text: "low".into() }).unwrap();
    assert_eq!(needs(&document), "- low - low - -");
}

#[test]
fn all_clashes_and_all_sittings_that_do_not_fit_come_at_once() {
    let class = "id,course\n1,Art\n1,Bio\n2,Bio\n2,Chem\n3,Dance\n4,Dance\n5,Dance";
    let refusal = refusal(&mut period(&[("hall", "A1,,A2")], class, TIMES));
    let clashes: Vec<&str> = refusal.clashes.iter().map(|clash| clash.message()).collect();
    assert_eq!(
        clashes,
        [
            "1 has both Art (1 Feb 2027, 9:00–11:00) and Bio (2027-02-01, 10:00–12:00)",
            "2 has both Bio (2027-02-01, 10:00–12:00) and Chem (2027-02-01, 11:30–13:00)",
        ]
    );
    assert_eq!(refusal.sittings.len(), 2);
}

#[test]
fn courses_with_no_time_are_named_together() {
    let errors =
        period(&[("hall", HALL)], "id,course\n1,art\n2,Law\n3,Law\n4,Zoo", TIMES).resolve().errors;
    assert_eq!(errors.len(), 1);
    assert_eq!(
        errors[0].message(),
        "the timetable has no time for `Law` (2 students) and `Zoo` (1 student)"
    );
}

#[test]
fn a_latecomer_moves_nobody() {
    let earlier = seated_period();
    let mut document = reopened(&earlier);
    document.apply(Edit::AddStudents(enrolment("id,name,course\n3,Cy,Art\n4,Di,Art"))).unwrap();
    solve(&mut document).unwrap();
    let added = |name: &str| (name.into(), "Art".into(), ChangeKind::Added);
    assert_eq!(changes(&document, &earlier), [added("Cy"), added("Di")]);
}

#[test]
fn a_course_that_joins_another_sitting_is_seated_afresh_around_it() {
    let class = "id,name,course\n1,Ann,Art\n2,Bo,Art\n3,Cy,Art\n4,Di,Bio\n5,Ed,Chem";
    let before = "course,date,time\nArt,2027-02-01,9:00\nBio,2027-02-02,9:00\nChem,2027-02-03,9:00";
    let mut earlier = period(&[("hall", "A1,,A2,,A3,,A4")], class, before);
    solve(&mut earlier).unwrap();
    let mut document = reopened(&earlier);
    let after = before.replace("02-01", "02-02").replace("02-03", "02-04");
    let notes = document.apply(times(&after)).unwrap();
    assert_eq!(
        said(&notes, DiagnosticKind::SeatGone),
        "freed 3 seats of `Art`, now in another sitting"
    );
    solve(&mut document).unwrap();

    // Di has not moved. Ed keeps the seat, but has to hear of the new day.
    let told: Vec<String> = changes(&document, &earlier).into_iter().map(|line| line.0).collect();
    assert_eq!(told, ["Ann", "Bo", "Cy", "Ed"]);
    assert_eq!(document.places()[3..], earlier.places()[3..]);
    let table = csv(&export::changes_table(&document.changes_since(&earlier).unwrap()));
    assert!(table.starts_with("id,name,course,change,old when,old room,old seat,when,room,seat\n"));
}

#[test]
fn moving_a_student_disturbs_only_their_own_sitting() {
    let earlier = seated_period();
    let mut document = earlier.clone();
    for seat in ["A1", "A2", "A3", "A4", "A5", "A6", "A7", "A8"] {
        document.apply(super::move_to(5, seat)).unwrap();
        assert_eq!(document.places()[..3], earlier.places()[..3]);
        let taken: BTreeSet<_> =
            document.places()[3..].iter().map(|own| &own.unwrap().seat).collect();
        assert_eq!(taken.len(), 3);
    }
}

#[test]
fn one_sitting_can_be_dealt_afresh_by_itself() {
    let mut document = seated_period();
    let mut keeping = Keeping::default();
    keeping.sitting = document.resolve().sittings[1].start;
    let edits = vec![Edit::Unseat(vec![0]), Edit::ClearSitting(keeping.sitting.unwrap())];
    document.apply(Edit::All(edits)).unwrap();
    let has_seats = |document: &Document| -> Vec<bool> {
        document.places().iter().map(Option::is_some).collect()
    };
    assert_eq!(has_seats(&document), [false, true, true, false, false, false]);
    document.solve_sittings(keeping, &Control::new()).unwrap();
    assert_eq!(has_seats(&document), [false, true, true, true, true, true]);
}

#[test]
fn each_sitting_has_its_own_spare_seats() {
    let mut document = seated_period();
    let mut settings = exam_roster::Settings::default();
    settings.spare = "2".parse().ok();
    document
        .apply(Edit::All(vec![Edit::UpdateSettings(settings.into()), Edit::ClearSeats]))
        .unwrap();
    solve(&mut document).unwrap();
    let mut document = reopened(&document);
    document.apply(times(&TIMES.replace("02-02", "02-03"))).unwrap();
    document.apply(Edit::AddStudents(enrolment("id,name,course\n4,Di,Dance"))).unwrap();
    solve(&mut document).unwrap();
    let days: Vec<i8> =
        document.spares().iter().map(|spare| spare.sitting.unwrap().day()).collect();
    assert_eq!(days, [1, 1, 3]);
}

#[test]
fn a_course_stays_in_its_rooms_which_follow_a_new_name() {
    let timetable = "course,date,time,rooms\nArt,2027-02-01,9:00,b/2\nBio,2027-02-01,9:00,\"a, c\"";
    let rooms = [("a", "A1"), ("b/2", "A1,,A2"), ("c", "A1")];
    let mut document = period(&[], "id,course\n1,Art\n2,Art\n3,Bio\n4,Bio", timetable);
    for (name, plan) in rooms {
        let mut room = Reader::new().halls("room", plan.as_bytes()).unwrap().remove(0);
        room.name = name.into();
        document.apply(Edit::AddRoom(room)).unwrap();
    }
    document.apply(Edit::RenameRoom { index: 2, name: "d".into() }).unwrap();
    let allowed: Vec<_> =
        document.resolve().exam.students.into_iter().map(|own| own.rooms).collect();
    assert_eq!(allowed, [vec![1], vec![1], vec![0, 2], vec![0, 2]]);
    solve(&mut document).unwrap();
    assert!(document.places()[..2].iter().all(|place| place.unwrap().room == "b/2"));
}

#[test]
fn the_seats_do_not_depend_on_the_threads() {
    let with = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| json(&seated_period()))
    };
    assert_eq!(with(1), with(3));
}

/// Whether the `courses` of some students can have seats in a row, with no course side by side.
fn fits_in_row(courses: &[usize], row: &mut Vec<Option<usize>>) -> bool {
    let Some((&course, rest)) = courses.split_first() else { return true };
    (0..row.len()).any(|seat| {
        let has_course = |other: usize| row.get(other) == Some(&Some(course));
        if row[seat].is_some() || has_course(seat.wrapping_sub(1)) || has_course(seat + 1) {
            return false;
        }
        row[seat] = Some(course);
        let fits = fits_in_row(rest, row);
        row[seat] = None;
        fits
    })
}

#[test]
fn small_periods_agree_with_exhaustive_search() {
    const COURSES: usize = 5;
    let (mut seated, mut refused) = (0, 0);
    for seed in 0..150 {
        let random = &mut Random::new(seed);
        let spans: Vec<_> =
            (0..COURSES).map(|_| 8 + random.below(10)).map(|start| start..start + 2).collect();
        let mut timetable = "course,date,time,end\n".to_owned();
        for (course, span) in spans.iter().enumerate() {
            timetable += &format!("C{course},2027-02-01,{:02}:00,{}:00\n", span.start, span.end);
        }
        let rows: BTreeSet<(usize, usize)> =
            (0..7).map(|_| (random.below(12), random.below(COURSES))).collect();
        let class: String = rows.iter().map(|(id, course)| format!("S{id},C{course}\n")).collect();
        let mut document =
            period(&[("hall", "A1,A2,A3,A4,A5")], &format!("id,course\n{class}"), &timetable);

        let overlap =
            |a: usize, b: usize| spans[a].start < spans[b].end && spans[b].start < spans[a].end;
        let joins = |a, b| a == b || (overlap(a, b) && rows.iter().any(|row| row.1 == b));
        let mut sitting: Vec<usize> = (0..COURSES).collect();
        for _ in 0..COURSES {
            sitting = (0..COURSES)
                .map(|a| (0..COURSES).filter(|&b| joins(a, b)).map(|b| sitting[b]).min().unwrap())
                .collect();
        }
        let has_clash =
            rows.iter().any(|a| rows.iter().any(|b| a.0 == b.0 && a.1 != b.1 && overlap(a.1, b.1)));
        let too_full = (0..COURSES).filter(|&first| {
            let courses: Vec<usize> =
                rows.iter().map(|row| row.1).filter(|&own| sitting[own] == first).collect();
            !fits_in_row(&courses, &mut vec![None; 5])
        });
        let expected = (has_clash, too_full.count());
        if expected != (false, 0) {
            let refusal = refusal(&mut document);
            assert_eq!(
                (!refusal.clashes.is_empty(), refusal.sittings.len()),
                expected,
                "seed {seed}"
            );
            refused += 1;
            continue;
        }
        solve(&mut document).unwrap();
        let seats = document
            .places()
            .into_iter()
            .map(|place| place.unwrap().seat[1..].parse::<usize>().unwrap());
        let taken: Vec<(usize, usize)> = rows.iter().map(|row| row.1).zip(seats).collect();
        for (index, &(a, seat)) in taken.iter().enumerate() {
            for &(b, other) in taken[..index].iter().filter(|&&(b, _)| sitting[a] == sitting[b]) {
                assert!(seat.abs_diff(other) > usize::from(a == b), "seed {seed}");
            }
        }
        seated += 1;
    }
    assert!(seated > 30 && refused > 30, "{seated} and {refused}");
}
