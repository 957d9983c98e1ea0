//! Halls and rosters as they are really saved.

mod common;

use common::{exam, hall, layout, notes_of, people, roster};
use exam_planner::{Exam, Front};
use exam_roster::{ColumnRole, Diagnostic, DiagnosticKind as Kind, Reader, Room};
use rust_xlsxwriter::{Format, Workbook};

/// The tags of each seat, with those that are worked out.
fn tags(room: &Room) -> Vec<Vec<String>> {
    Exam::default().tags_in(room)
}

fn tagged<'a>(halls: &'a [Room], tag: &str) -> Vec<&'a str> {
    let seats = halls[0].seats.iter().zip(tags(&halls[0]));
    seats.filter(|(_, tags)| tags.contains(&tag.into())).map(|(seat, _)| &*seat.label).collect()
}

fn bad_hall(bytes: impl AsRef<[u8]>) -> Diagnostic {
    Reader::new().halls("hall", bytes.as_ref()).unwrap_err()
}

fn bad_roster(bytes: impl AsRef<[u8]>) -> Diagnostic {
    Reader::new().roster("class", bytes.as_ref()).unwrap_err()
}

/// A row, a column and a text.
type Cell<'a> = (u32, u16, &'a str);

fn workbook(sheets: &[(&str, &[Cell])]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, cells) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for &(row, column, text) in *cells {
            // Digits are stored as a number that is shown with its zeros.
            match text.parse::<f64>() {
                Ok(number) => sheet.write_with_format(
                    row,
                    column,
                    number,
                    &Format::new().set_num_format("0".repeat(text.len())),
                ),
                Err(_) => sheet.write(row, column, text),
            }
            .unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn every_spelling_of_a_hall_gives_the_same_seats() {
    let sheet = workbook(&[(
        "Sheet1",
        &[(0, 0, "00"), (0, 1, "A2 (left, low)"), (0, 3, "A3"), (2, 1, "B1")],
    )]);
    let texts = [
        "00,\"A2 (left, low)\",,A3\n\n,B1\n",
        "00,A2 (Left, LOW),,A3\r\n,,,\r\n,B1,,",
        "\u{feff}00;A2 (left, low);;A3\r\r;B1\r",
        "00\tA2 [left low]\t\tA3\n\n\tB1\n",
        "sep=;\nMain hall, east\n;FRONT\n00;A2(left,low);;A3\n\n;B1\nDoor\n",
        "Seats\n Seat ,ROW,Col,tags\nB1,3,2,\n00,1,1\nA2,1,2,left,low\nA3,1,4,\n",
    ];
    for bytes in texts.map(str::as_bytes).into_iter().chain([&sheet[..]]) {
        let halls = Reader::new().halls("some/hall.x", bytes).unwrap();
        assert_eq!((&*halls[0].name, &*layout(&halls)), ("hall", "00@0,0 A2@0,1 A3@0,3 B1@2,1"));
        assert_eq!(tags(&halls[0])[1], ["aisle", "front", "left", "low"]);
    }
}

#[test]
fn spaces_separate_labels_and_lined_up_gaps_are_aisles() {
    assert_eq!(layout(&hall("A1 A2 (left, low) A3\n")), "A1@0,0 A2@0,1 A3@0,2");
    assert_eq!(layout(&hall("A1 A2    A3\n   B1 B2\n")), "A1@0,0 A2@0,1 A3@0,3 B1@1,1 B2@1,2");
    assert_eq!(layout(&hall("Main hall\n 8  9\n10 11\n")), "8@0,0 9@0,1 10@1,0 11@1,1");
    assert_eq!(bad_hall("A1 A2        A3\n B1 B2\n").kind(), Kind::Ambiguous);
}

#[test]
fn tags_are_worked_out_unless_the_room_writes_them() {
    let classic = hall("2 4\n.x..\n....\n");
    assert_eq!(tagged(&classic, "broken"), ["A2"]);
    assert_eq!(tagged(&classic, "aisle"), ["A1", "A4", "B1", "B4"]);
    assert_eq!(tagged(&classic, "back"), ["B1", "B2", "B3", "B4"]);
    let mut turned = hall("A1,A2 (aisle),A3\n\nB1");
    turned[0].rules.front = Some(Front::Bottom);
    assert_eq!([tagged(&turned, "front"), tagged(&turned, "aisle")], [["B1"], ["A2"]]);
}

#[test]
fn sheets_are_rooms() {
    let book = workbook(&[
        ("East", &[(0, 0, "."), (0, 1, "x"), (0, 2, ".")]),
        ("Empty", &[]),
        ("West", &[(4, 4, "W1")]),
    ]);
    let halls = Reader::new().halls("halls.xlsx", &book[..]).unwrap();
    let rooms: Vec<_> = halls.iter().map(|hall| (&*hall.name, hall.seats.len())).collect();
    assert_eq!(rooms, [("East", 3), ("West", 1)]);
    assert_eq!(tagged(&halls, "broken"), ["A2"]);
}

#[test]
fn bad_halls_are_refused_by_cause() {
    assert!(
        bad_hall("A1,A2\n\nB1,A1\n").message().contains("line 1, column 1 and at line 3, column 2")
    );
    for (bytes, kind) in [
        (&b"seat,row,col\nA,1,1\nB,1,1\n"[..], Kind::Repeated),
        (b"seat,row,col\nA,99999999999999999999999,1\n", Kind::TooLarge),
        (b"seat,row,col\nA,0,1\n", Kind::Malformed),
        (b"seat,col\nA,1\n", Kind::Unknown),
        (b"A1 (left,A2\n", Kind::Malformed),
        (b"..o.\n....\n", Kind::Malformed),
        (b",,\n", Kind::Empty),
        (&vec![b','; 9_000_000], Kind::TooLarge),
        (&workbook(&[("Far", &[(0, 0, "A1"), (1_048_575, 16_383, "Z9")])]), Kind::TooLarge),
        (&workbook(&[("Far", &[(0, 0, "A1"), (1_048_575, 1, "Z9")])]), Kind::TooLarge),
    ] {
        assert_eq!(bad_hall(bytes).kind(), kind, "{}", bad_hall(bytes));
    }
}

#[test]
fn a_damaged_workbook_is_an_error_or_reads_the_same() {
    let book = workbook(&[("Class", &[(0, 0, "id"), (1, 0, "007")])]);
    for at in (0..book.len()).step_by(7) {
        let mut flipped = book.clone();
        flipped[at] ^= 0x55;
        for bytes in [&flipped[..], &book[..at.max(4)]] {
            if let Ok(roster) = Reader::new().roster("class.xlsx", bytes) {
                assert_eq!(people(&roster), "007=?");
            }
        }
    }
}

#[test]
fn every_spelling_of_a_roster_gives_the_same_students() {
    let clean = "id,name\n007,\"Lée, Ann\"\n7,\"Park, Bo\"\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cells = [
        (0, 0, "Midterm"),
        (2, 1, "Student ID"),
        (2, 2, "Name"),
        (3, 1, "007"),
        (3, 2, "Lée, Ann"),
        (5, 1, "7"),
        (5, 2, "Park, Bo"),
    ];
    let book = workbook(&[("Notes", &[(0, 0, "Bring a pen")]), ("Class", &cells)]);
    let texts = [
        clean,
        "Midterm, room 4\r\n\r\n Student No. ; NAME \r\n007;Lée, Ann\r\n;\r\n7;Park, Bo",
        "First name\tSurname\tID number\rAnn\tLée\t007\rBo\tPark\t7\r",
        "학번,이름\n=\"007\",\"Lée, Ann\"\n학번,이름\n7,\"Park, Bo\"\n",
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (4)\n,,,,,Manual Posting\n    Points Possible,,,,,10.00\n\
         \"Lée, Ann\",91,007,alee,S1,9\n\"Park, Bo\",92,7,bpark,S1,8\n",
        "Quiz (4),SIS Login ID,SIS User ID,ID,Student\n10,,,,Points Possible\n9,a,007,91,\"Lée, Ann\"\n8,b,7,92,\"Park, Bo\"\n",
        "LastName,FirstName,ID,SIS Login ID,Section\n    Points Possible,,,,\nLée,Ann,007,alee,S1\nPark,Bo,7,bpark,S1\n",
    ];
    let windows = b"id,name\n007,\"L\xe9e, Ann\"\n7,\"Park, Bo\"\n";
    for bytes in texts.map(str::as_bytes).into_iter().chain([&utf16[..], windows, &book]) {
        assert_eq!(
            people(&Reader::new().roster("class", bytes).unwrap()),
            "007=Lée, Ann|7=Park, Bo"
        );
    }
}

#[test]
fn a_bare_list_loses_nobody() {
    assert_eq!(people(&roster("007\n\n7\n")), "007=?|7=?");
    assert_eq!(people(&roster("Lee, Ann\nBo Park\nBo Park\n")), "?=Lee, Ann|?=Bo Park|?=Bo Park");
    assert_eq!(people(&roster("Name\nLee, Ann\n")), "?=Lee, Ann");
}

#[test]
fn what_is_not_a_student_is_noted_and_needs_may_run_on() {
    let mut reader = Reader::new();
    let text = "id,needs\n---,---\n1,left, aisle\n";
    reader.roster("class", text.as_bytes()).unwrap();
    assert_eq!(exam("A1\n", text).requests(&[0], ColumnRole::Needs), [["aisle", "left"]]);
    assert_eq!(notes_of(&mut reader), ["class: skipped line 2: only a dividing line"]);
}

#[test]
fn flags_settle_ambiguous_columns() {
    let text = "ID,Student ID,Wer\n1,007,Ann\n";
    assert_eq!(bad_roster(text).setting(), Some(exam_roster::Setting::IdColumn));
    for (text, id, name) in
        [(text, "student id", "Wer"), (text, "2", "3"), ("x;007;Ann\n", "2", "3")]
    {
        let mut reader = Reader::new().id_column(Some(id)).name_column(Some(name));
        assert_eq!(people(&reader.roster("class", text.as_bytes()).unwrap()), "007=Ann");
    }
}

#[test]
fn bad_rosters_are_refused_by_cause_and_line() {
    for (text, kind, line) in [
        ("id,name\n007,A\n7,B\n\n007,C\n", Kind::Repeated, 5),
        ("id,name\n1,\"Ann\n2,Bo\n", Kind::Malformed, 2),
        ("id,name\n1,\"Ann\n2,\"Bo\n3,Cy\n", Kind::Malformed, 2),
        ("id,name\n1,\"Ann\nLee\"\n2,Park, Bo\n", Kind::Malformed, 4),
        ("id,name,needs\n1,Ann,\n,,left\n", Kind::Question, 3),
        ("Wer,Was\nAnn,Bo\n", Kind::Ambiguous, 1),
        ("Matrikel\n001\n002\n", Kind::Question, 1),
    ] {
        let error = bad_roster(text);
        assert_eq!((error.kind(), error.location().unwrap().line), (kind, line), "{error}");
    }
    assert_eq!(bad_roster("id,name\n").kind(), Kind::Empty);
}
