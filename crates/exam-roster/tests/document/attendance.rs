//! The proctors' files, the absentees and the make-up exam.

use exam_roster::{
    Diagnostic, DiagnosticKind as Kind, Document, Edit, Reader, export, is_attendance,
};

use super::common::{self, check, exam_in, room, set};
use super::period::seated_period;
use super::{needs, rejected, reopened, said, take, text_of};

/// Ann and Bo sit in `hall`, and Cy and Di in `annex`.
fn held() -> Document {
    let rooms = vec![room("hall.csv", "A1 (left),,A2"), room("annex.csv", "B1,,B2")];
    let class = "id,name,team,needs,room
007,Ann,x,left,
008,Bo,y,,hall
009,Cy,x,,annex
010,Di,y,,annex";
    let mut document = exam_in(rooms, class);
    common::solve(&mut document);
    document
}

fn files(texts: &[(&str, &str)]) -> Edit {
    let read =
        |(name, text): &(&str, &str)| Reader::new().attendance(name, text.as_bytes()).unwrap();
    Edit::TakeAttendance(texts.iter().map(read).collect())
}

/// `+` for each student who was present, `-` for absent and `?` for not reported.
fn marks(document: &Document) -> String {
    let attendance = document.attendance();
    let mark = |row| match row {
        _ if attendance.absent.contains(&row) => '-',
        _ if attendance.unreported.contains(&row) => '?',
        _ => '+',
    };
    (0..document.roster().rows.len()).map(mark).collect()
}

fn outcome(mut document: Document, text: &str) -> String {
    let read = Reader::new().attendance("a.csv", text.as_bytes()).map_err(Into::into);
    match read.and_then(|file| document.apply(Edit::TakeAttendance(vec![file]))) {
        Ok(_) => marks(&document),
        Err(error) => error.to_string(),
    }
}

fn check_files(document: &Document, cases: &[(&str, &str)]) {
    let run = |&(text, expected)| (text, outcome(document.clone(), text), expected);
    check(cases.iter().map(run), |found, expected| found.contains(expected));
}

#[test]
fn a_file_made_by_hand_is_read_or_its_doubt_is_named() {
    let cases = [
        ("id,name,room,seat,present\n007,Ann,hall,A1,no\n008,Bo,hall,A2,yes", "-+??"),
        ("id;present\n7;FALSE\n9;TRUE\n;\nid;present\n10;Nein", "-?+-"),
        ("Name\tAnwesend\nbo\tja\nDi\tabwesend", "?+?-"),
        ("학번,출결\n009,결석\n010,출석", "??-+"),
        ("id,present\n007,yes\n007,yes", "+???"),
        ("id,present\n007,yes\n007,no", "Ann (007) is present in a.csv but absent in a.csv"),
        ("id,present\n007,yes\n008,", "line 3, column 2: an empty cell does not say"),
        ("학번,출석\n007,O\n008,X", "+-??"),
        ("id,present\n007,x", "`x` does not say"),
        ("id,present\n007,yes\n080,no", "the exam does not have 080 on line 3"),
        ("id,name,present\n007,Bo,no", "could be Ann (007) or Bo (008)"),
        ("id,present\n1,yes\n2,no\n007,no", "seems to be from another exam"),
        ("id,present,exam\n007,no,Midterm [00000000]", "from another exam, `Midterm [00000000]`"),
        ("id,name\n007,Ann", "no attendance file"),
        ("id,present\n", "no students"),
    ];
    check_files(&held(), &cases);
}

#[test]
fn namesakes_with_no_ids_are_told_apart_by_their_seats() {
    let document = super::seated("name,needs\nAnn,left\nAnn,low");
    let cases =
        [("name,seat,present\nAnn,A2,no\nAnn,A1,yes", "+-"), ("name,present\nAnn,no", "could be")];
    check_files(&document, &cases);
}

#[test]
fn in_a_period_a_mark_is_for_one_course() {
    let cases = [
        ("id,course,present\n1,chem,no\n1,Art,yes\n3,,no", "+?-??-"),
        ("id,present\n1,no", "could be Ann (1) in Art, Ann (1) in Chem or Ann (1) in Dance"),
        ("id,course,present\n1,Art,no\n1,Bio,no", "does not have 1 in Bio on line 3"),
    ];
    check_files(&seated_period(), &cases);
}

#[test]
fn a_room_that_nobody_reported_is_named_and_has_no_absentees() {
    let mut document = held();
    document.apply(files(&[("hall.csv", "id,present\n007,no")])).unwrap();
    let expected = "attendance: 0 present, 1 absent, 3 not reported
1 absent:
  Ann (007)
not reported, and so not counted as absent, in 2 rooms:
  hall: 1 of 2 students, namely Bo (008)
  annex: 2 of 2 students";
    assert_eq!(export::AttendanceSummary::new(&document).to_string(), expected);
}

#[test]
fn files_must_agree_unless_one_corrects_another() {
    let mut document = held();
    let [hall, other] =
        [("a.csv", "id,present\n007,no\n008,yes"), ("b.csv", "id,present\n007,yes")];
    let names_both = |errors: Vec<Diagnostic>| {
        errors[0].message().ends_with("Ann (007) is present in b.csv but absent in a.csv")
    };
    assert!(names_both(rejected(&mut document, files(&[hall, other]))));
    document.apply(files(&[hall])).unwrap();
    let mut document = reopened(&document);
    assert!(names_both(rejected(&mut document, files(&[other]))));

    document.apply(files(&[("a.csv", "id,present\n009,no")])).unwrap();
    assert_eq!(marks(&document), "-+-?");
    let namesake = files(&[("a.csv", "id,present\n007,yes")]);
    assert_eq!(rejected(&mut document, namesake)[0].kind(), Kind::Disagreement);
    let Edit::TakeAttendance(newer) = files(&[("c.csv", "id,present\n008,no")]) else {
        unreachable!()
    };
    let mut corrected = document.clone();
    let notes = corrected.apply(Edit::CorrectAttendance(newer)).unwrap();
    assert_eq!((&*marks(&corrected), notes[0].message()), ("---?", "Bo (008) is now absent"));
    document.apply(Edit::All(vec![files(&[hall]), Edit::ForgetAttendance(0)])).unwrap();
    assert_eq!(marks(&document), "-+??");
    assert_eq!(rejected(&mut document, Edit::ForgetAttendance(1))[0].kind(), Kind::Unknown);
}

#[test]
fn marks_follow_the_students_and_end_with_the_exam() {
    let mut document = held();
    document.apply(files(&[("a.csv", "id,present\n007,no\n008,yes\n010,no")])).unwrap();
    take(&mut document, "id\n010\n009\n008\n007").unwrap();
    assert_eq!(marks(&document), "-?+-");
    document.apply(Edit::RemoveStudents(vec![0])).unwrap();
    assert_eq!(marks(&document), "?+-");
    document.apply(Edit::Reseat).unwrap();
    assert_eq!(marks(&document), "???");
}

/// The `exam` cell of the files of `document`, as its refusal of another's gives it.
fn label(document: &Document) -> String {
    let error = outcome(document.clone(), "id,present,exam\n007,no,other");
    error.rsplit('`').nth(1).unwrap().into()
}

#[test]
fn a_file_fits_its_exam_after_late_changes_and_no_other() {
    let mut printed = held();
    printed.apply(Edit::ClearSeats).unwrap();
    set(&mut printed, |settings| (settings.title, settings.seed) = (Some("Quiz".into()), Some(1)));
    common::solve(&mut printed);
    let rows = ["007,no", "008,yes", "009,yes"].map(|row| format!("{row},{}\n", label(&printed)));
    let file = format!("id,present,exam\n{}", rows.concat());
    let after = |change: &dyn Fn(&mut Document)| {
        let mut document = printed.clone();
        change(&mut document);
        outcome(reopened(&document), &file)
    };
    assert_eq!(after(&|exam| set(exam, |settings| settings.seed = Some(2))), "-++?");
    assert_eq!(after(&|exam| _ = common::keep(exam, common::csv(&printed)).unwrap()), "-++?");
    assert!(after(&|exam| set(exam, |own| own.title = Some("Final".into()))).contains("another"));
    assert!(after(&|exam| set(exam, |own| own.when = Some("9:00".into()))).contains("another"));
    let next_quiz = |exam: &mut Document| {
        exam.apply(Edit::Reseat).unwrap();
        set(exam, |settings| settings.seed = Some(2));
    };
    assert!(after(&next_quiz).contains("another"));

    let mut renamed = printed.clone();
    set(&mut renamed, |settings| settings.title = Some("Quiz 1".into()));
    let answer = rejected(&mut renamed, files(&[("a.csv", &file)]))[0].answers()[0].clone();
    renamed.apply(Edit::Answer(answer)).unwrap();
    assert_eq!(outcome(renamed.clone(), &file), "-++?");
    next_quiz(&mut renamed);
    assert!(outcome(renamed, &file).contains("another"));

    printed.apply(Edit::RemoveStudents(vec![1])).unwrap();
    let notes = printed.apply(files(&[("a.csv", &file)])).unwrap();
    assert!(said(&notes, Kind::Left).ends_with("008 on line 3"));
}

#[test]
fn the_absentees_are_a_roster_with_their_needs_and_no_pins() {
    let mut document = held();
    assert_eq!(rejected(&mut document, Edit::MakeUpExam)[0].kind(), Kind::Empty);
    document.apply(files(&[("a.csv", "id,present\n007,no\n008,yes\n010,no")])).unwrap();
    let table = text_of(&export::absent_table(&document));
    assert_eq!(table, "id,name,team,needs\n007,Ann,x,left\n010,Di,y,\n");

    document.apply(Edit::MakeUpExam).unwrap();
    assert_eq!((&*needs(&document), &*marks(&document)), ("left -", "??"));
    assert_eq!(common::seats(&document), "- -");
}

#[test]
fn the_make_up_of_a_period_needs_a_timetable_only_for_who_missed_two_exams() {
    for (marks, fits) in [("1,Art,no\n2,Dance,no", true), ("1,Art,no\n1,Dance,no", false)] {
        let mut document = seated_period();
        let taken = files(&[("a.csv", &format!("id,course,present\n{marks}"))]);
        document.apply(Edit::All(vec![taken, Edit::MakeUpExam])).unwrap();
        assert_eq!(document.resolve().errors.is_empty(), fits);
    }
}

#[test]
fn a_gradebook_is_no_attendance_file() {
    assert!(is_attendance("a.csv", b"id,present\n1,maybe"));
    assert!(!is_attendance("a.csv", b"id,name,Attendance\n1,Ann,95\n2,Bo,1"));
    assert!(!is_attendance("a.csv", b"id,name\n1,Ann"));
}
