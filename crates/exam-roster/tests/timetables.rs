//! Timetables as people type them.

use exam_roster::{Diagnostic, DiagnosticKind, Reader, Timetable, is_timetable};

fn read(text: &str) -> Result<Timetable, Diagnostic> {
    Reader::new().timetable("times.csv", text.as_bytes())
}

/// The start of each exam, and its end after a `/`.
fn moments(text: &str) -> Vec<String> {
    let timetable = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let shown = |moment: exam_roster::DateTime| moment.to_string()[..16].to_owned();
    let both = |exam: &exam_roster::ScheduledExam| match exam.ends {
        Some(ends) => format!("{}/{}", shown(exam.starts), &shown(ends)[11..]),
        None => shown(exam.starts),
    };
    timetable.exams.iter().map(both).collect()
}

#[test]
fn every_way_to_write_a_day_is_that_day() {
    let days = [
        "2027-01-18",
        "2027/1/18",
        "2027. 1. 18.",
        "20270118",
        "18.01.2027",
        "18.1.27",
        "18/01/2027",
        "1/18/2027",
        "1/18/27",
        "18-Jan-27",
        "Mon 18th January 2027",
        "Monday, January 18, 2027",
        "Mo, 18. Januar 2027",
        "2027년 1월 18일 (월)",
        "1월 18일",
        "18 Jan",
        "２０２７－０１－１８",
        "2027-01-18 00:00:00",
        "46405",
    ];
    for day in days {
        let text = format!("course;date;time\nA;2027-01-18;9:00\nB;{day};9:00");
        match read(&text) {
            Ok(_) => assert_eq!(moments(&text), ["2027-01-18T09:00"; 2], "{day}"),
            // Beside another form, two digits may be the year or the day.
            Err(error) => assert_eq!(day, "18.1.27", "{error}"),
        }
    }
}

#[test]
fn every_way_to_write_a_time_is_that_time() {
    let times = [
        "14:30",
        "14:30:00",
        "14.30",
        "1430",
        "14h30",
        "2:30 PM",
        "2.30pm",
        "2:30 p.m.",
        "2:30",
        "14:30 Uhr",
        "오후 2:30",
        "오후 2시 30분",
        "0.6041666667",
        "1899-12-30 14:30:00",
    ];
    for time in times {
        assert_eq!(
            moments(&format!("course;date;time\nA;2027-01-18;{time}")),
            ["2027-01-18T14:30"]
        );
    }
}

#[test]
fn an_end_is_a_column_a_range_or_a_duration() {
    for (columns, cells, span) in [
        ("time,end", "9:00,11:30", "09:00/11:30"),
        ("Start time,End time", "11:00,1:00", "11:00/13:00"),
        ("time", "09:00–11:30", "09:00/11:30"),
        ("time", "7-9 pm", "19:00/21:00"),
        ("time", "9 to 12 noon", "09:00/12:00"),
        ("time", "10-1pm", "10:00/13:00"),
        ("time,duration", "9:00,2.30", "09:00/11:30"),
        ("time,duration", "9:00,0.125", "09:00/12:00"),
        ("time,duration", "9:00,150", "09:00/11:30"),
        ("time,Duration (h)", "9:00,2.5", "09:00/11:30"),
        ("time,duration", "9:00,2h 30min", "09:00/11:30"),
    ] {
        let text = format!("course,date,{columns}\nA,2027-01-18,{cells}");
        assert_eq!(moments(&text), [format!("2027-01-18T{span}")], "{cells}");
    }
    assert_eq!(moments("course,start\nA,2027-01-18T09:00"), ["2027-01-18T09:00"]);
}

#[test]
fn dates_are_shown_as_typed_and_ordered_as_a_short_period() {
    let text = "Finals\n\nKurs;Datum;Uhrzeit\nA;01/05/2027;9:00\nB;01/06/2027;9:00\nPrinted today";
    assert_eq!(moments(text), ["2027-01-05T09:00", "2027-01-06T09:00"]);
    assert_eq!(read(text).unwrap().exams[0].when(), "01/05/2027, 9:00");
    let new_year = moments("course,date,time\nA,4 Jan,9:00\nB,21 Dec,9:00");
    assert!(new_year[1] < new_year[0]);
}

#[test]
fn what_could_be_one_moment_or_two_is_an_error() {
    for (rows, message) in [
        (
            "A,2027-02-01,9:00\nB,01/02/2027,9:00",
            "`01/02/2027` could be read with the day or the month first",
        ),
        (
            "A,13/01/2027,9:00\nB,01/14/2027,9:00",
            "`01/14/2027` is not a date in the order of those above",
        ),
        ("A,2027-02-01,7:00\nB,2027-02-01,7 pm", "`7:00` could be in the morning or the evening"),
        ("A,2027-02-01,7:00\nB,2027-02-01,19:00", "`7:00` could be in the morning or the evening"),
        ("A,2027-02-30,9:00", "`2027-02-30` is not a date"),
        ("A,2027-02-01,12:00 am", "`12:00 am` is in the middle of the night"),
        (
            "A,1 Feb 27,9:00\nB,27-Feb-01,9:00",
            "`1 Feb 27` is read as more than three years after `27-Feb-01`",
        ),
        (
            "A,Tue 1 Feb 2027,9:00",
            "`Tue 1 Feb 2027` names another day of the week than that date has",
        ),
        ("A,Day 1,9:00", "`Day 1` is not a date"),
        ("A,2027-02-01,Slot 2", "`Slot 2` is not a time of day"),
        ("A,2027-02-01,", "`A` has no time"),
        ("A,2027-02-01,14:00-13:00", "`A` does not end after it starts"),
        ("A,2027-02-01,9:00\na,2027-02-02,9:00", "`a` has another time on line 2"),
    ] {
        assert_eq!(read(&format!("course,date,time\n{rows}")).unwrap_err().message(), message);
    }
}

#[test]
fn close_starts_ask_for_an_end() {
    let question = read("course,date,time\nA,2027-02-01,9:00\nB,2027-02-01,10:59").unwrap_err();
    assert_eq!(question.kind(), DiagnosticKind::Question);
    assert!(question.hint().unwrap().contains("`end`"));
    assert_eq!(moments("course,date,time\nA,2027-02-01,9:00\nB,2027-02-01,11:00").len(), 2);
}

#[test]
fn an_unknown_column_that_may_end_the_exams_is_asked_about() {
    for (title, cell) in [("Pens down", "12:00"), ("Writing minutes", "180")] {
        let text = format!("course,date,time,Doors open,{title}\nA,2027-02-01,9:00,8:45,{cell}");
        let answer = read(&text).unwrap_err().answers()[0].clone();
        let timetable = Reader::new().answer(answer).timetable("times.csv", text.as_bytes());
        assert_eq!(timetable.unwrap().exams[0].ends.unwrap().hour(), 12);
    }
}

#[test]
fn rooms_are_no_times_and_are_not_passed_over() {
    for rooms in ["H1", "10.15"] {
        let exams =
            read(&format!("course,date,time,rooms\nA,2027-02-01,9:00,{rooms}")).unwrap().exams;
        assert_eq!((exams[0].rooms.as_deref(), exams[0].ends), (Some(rooms), None));
    }
    let question = read("course,date,time,Allocated rooms\nA,2027-02-01,9:00,H1").unwrap_err();
    assert!(question.message().ends_with("which rooms each course may use?"));
}

#[test]
fn a_duration_is_shown_as_an_end() {
    let exams = read("course,date,time,duration\nA,2027-02-01,2 pm,90").unwrap().exams;
    assert_eq!(exams[0].when(), "2027-02-01, 2 pm–3:30 pm");
}

#[test]
fn the_number_of_a_session_is_no_time() {
    assert_eq!(moments("course,date,session\nA,2027-02-01 09:00,3"), ["2027-02-01T09:00"]);
    assert_eq!(moments("course,date,session\nA,2027-02-01,3 pm"), ["2027-02-01T15:00"]);
}

#[test]
fn a_course_may_have_a_row_for_each_room() {
    let text = "course,date,time,room\nA,2027-02-01,9:00,N1\nA,2027-02-01,09:00,N2,N3";
    let exams = read(text).unwrap().exams;
    assert_eq!((exams.len(), exams[0].rooms.as_deref()), (1, Some("N1; N2, N3")));
}

#[test]
fn rosters_and_seat_tables_are_not_timetables() {
    let is = |text: &str| is_timetable("file.csv", text.as_bytes());
    assert!(is("course,name,date,time\nA,Algebra,2027-02-01,9:00\nB,Botany,2027-02-02,9:00"));
    assert!(!is("id,course\n1,A"));
    assert!(!is("id,course,date,time,room,seat\n1,A,2027-02-01,9:00,N1,A1"));
    assert!(!is("id,course,date\n1,A,2026-09-01\n2,B,2026-09-01"));
}

#[test]
fn workbooks_may_store_dates_as_numbers_and_merge_cells() {
    use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

    let (mut workbook, plain) = (Workbook::new(), Format::new());
    let (day, hour) = (Format::new().set_num_format("d mmm"), Format::new().set_num_format("h:mm"));
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Date", "Time", "Course"]).unwrap();
    sheet.merge_range(1, 0, 2, 0, "", &plain).unwrap();
    sheet.write_with_format(1, 0, ExcelDateTime::from_ymd(2027, 2, 1).unwrap(), &day).unwrap();
    for (row, start, course) in [(1, 9, "Art"), (2, 14, "Bio")] {
        let start = ExcelDateTime::from_hms(start, 0, 0).unwrap();
        sheet.write_with_format(row, 1, start, &hour).unwrap().write(row, 2, course).unwrap();
    }
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["ID", "Name", "Course"]).unwrap();
    sheet.merge_range(1, 0, 2, 0, "007", &plain).unwrap();
    sheet.merge_range(1, 1, 2, 1, "Ann", &plain).unwrap();
    sheet.write_column(1, 2, ["Art", "Bio"]).unwrap();
    let bytes = workbook.save_to_buffer().unwrap();

    let mut reader = Reader::new().enrolment(true);
    let exams = reader.timetable("office.xlsx", &bytes[..]).unwrap().exams;
    let times: Vec<String> = exams.iter().map(|exam| exam.when()).collect();
    assert_eq!(times, ["2027-02-01, 09:00", "2027-02-01, 14:00"]);
    let roster = reader.roster("office.xlsx", &bytes[..]).unwrap();
    assert_eq!(roster.rows, [["007", "Ann", "Art"], ["007", "Ann", "Bio"]]);
}

#[test]
fn ids_are_found_although_each_is_on_several_rows() {
    for header in ["Reg no", "Email"] {
        let rows =
            ["A", "B", "C"].map(|course| format!("1@x.edu,Ann,{course}\n2@x.edu,Bo,{course}\n"));
        let text = format!("{header},Name,Course code\n{}", rows.concat());
        let roster = Reader::new().enrolment(true).roster("class.csv", text.as_bytes()).unwrap();
        assert_eq!((roster.columns.id, roster.people()), (Some(0), vec![0, 1, 0, 1, 0, 1]));
    }
}
