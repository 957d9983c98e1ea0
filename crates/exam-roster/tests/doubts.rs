//! What a file leaves in doubt is asked, and each answer gives its result.

mod common;

use common::{check, exam, hall, notes_of, people, seats, set, solve};
use exam_planner::Front;
use exam_roster::{
    Answer, ColumnRole, Diagnostic, DiagnosticKind as Kind, Document, Edit, Reader, Room, export,
};
use rust_xlsxwriter::Workbook;

type Read = fn(&mut Reader, &[u8]) -> Result<String, Diagnostic>;

/// The seats that can be handed out, with `;` between rooms.
fn open_seats(reader: &mut Reader, bytes: &[u8]) -> Result<String, Diagnostic> {
    let labels = |room: &Room| {
        let is_closed = |tag: &String| tag == "broken" || tag == "reserved";
        let open = room.seats.iter().filter(|seat| !seat.tags.iter().any(is_closed));
        open.map(|seat| seat.label.as_str()).collect::<Vec<_>>().join(" ")
    };
    Ok(reader.halls("hall", bytes)?.iter().map(labels).collect::<Vec<_>>().join("; "))
}

fn students(reader: &mut Reader, bytes: &[u8]) -> Result<String, Diagnostic> {
    Ok(people(&reader.roster("class", bytes)?))
}

/// The result, or if the file is asked about, `?` and the result of each answer.
fn outcomes(read: Read, bytes: impl AsRef<[u8]>) -> String {
    let with = |mut reader| read(&mut reader, bytes.as_ref());
    match with(Reader::new()) {
        Ok(result) => result,
        Err(question) if question.kind() == Kind::Question => {
            let answered = |answer: &Answer| with(Reader::new().answer(answer.clone()));
            let results = question.answers().iter().map(answered);
            let results =
                results.map(|result| result.unwrap_or_else(|error| error.message().into()));
            format!("? {}", results.collect::<Vec<_>>().join(" / "))
        }
        Err(error) => error.to_string(),
    }
}

fn check_outcomes(read: Read, cases: &[(&str, &str)]) {
    check(cases.iter().map(|&(text, expected)| (text, outcomes(read, text), expected)), str::eq);
}

/// Each sheet is a name and lines of cells with commas between them.
fn workbook(sheets: &[(&str, &str)]) -> Workbook {
    let mut workbook = Workbook::new();
    for (name, text) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, line) in text.lines().enumerate() {
            sheet.write_row(row as u32, 0, line.split(',')).unwrap();
        }
    }
    workbook
}

#[test]
fn a_seat_that_is_closed_in_other_words_is_not_handed_out() {
    check_outcomes(
        open_seats,
        &[
            ("A1 (out of order),A2\n", "A2"),
            ("A1 (left; Out-of-Order),A2\n", "A2"),
            ("A1 (defekt),A2 (고장),A3 (réservé),A4 (broken.),A5\n", "A5"),
            ("row,seat,tags\nA,1,do not use\nA,2,left\n", "A2"),
            ("row,seat,available\nA,1,x\nA,2,\n", "A1"),
            ("row,seat,available\nA,1,no\nA,2,\n", "A2"),
            ("row,seat,defekt\nA,1,x\nA,2,\n", "A2"),
            ("row,seat,status\nA,1,OK\nA,2,damaged\nA,3,\n", "A1 A3"),
            ("row,seat,remark\nA,1,\nA,2,out of order\n", "A1"),
            ("row,seat,available\nA,1,✅\nA,2,❌\n", "A1"),
            ("row,seat,Available for exams\nA,1,yes\nA,2,no\n", "? A1 A2 / A1"),
            ("row,seat,Exam seat\nA,1,yes\nA,2,no\n", "? A1 A2 / A1"),
            ("row,seat,Seat available\nA,1,yes\nA,2,no\n", "A1"),
            ("row,seat,Power available\nA,1,yes\nA,2,no\n", "A1 A2"),
            ("row,seat,occupied\nA,1,no\nA,2,yes\n", "? A1 A2 / A1"),
            ("row,seat,notes\nA,1,\nA,2,desk is broken\n", "? A1 A2 / A1"),
            ("A1,A2\nB1,B2\nNote: B2 is broken\n", "? A1 A2 B1 B2 / A1 A2 B1"),
            ("A1 (brokn),A2\n", "? A1 A2 / A2"),
            ("A1 (broken/left),A2\n", "? A1 A2 / A2"),
            ("A1 (closed captions),A2\n", "? A1 A2 / A2"),
            ("row,seat,status\nA,1,ok\nA,2,wobbly\n", "? A1 A2 / A1"),
            ("row,seat,available\nA,1,yes\nA,2,no\nA,3,\n", "? A1 A3 / A1"),
        ],
    );
}

#[test]
fn a_caption_that_may_close_seats_is_asked_about() {
    let below = |caption| format!("A1,A2,A3\nB1,B2,B3\n\"{caption}\"\n");
    let (all, vague) = ("A1 A2 A3 B1 B2 B3", "? A1 A2 A3 B1 B2 B3");
    check_outcomes(
        open_seats,
        &[
            (&below("Broken: B2/B3"), "? A1 A2 A3 B1 B2 B3 / A1 A2 A3 B1"),
            (&below("좌석 B2는 고장"), "? A1 A2 A3 B1 B2 B3 / A1 A2 A3 B1 B3"),
            (&below("Seats B1 to B3 are broken"), vague),
            (&below("Seats B1-B3 are broken"), vague),
            (&below("Seats B1-3 are broken"), vague),
            (&below("Row B: out of order"), vague),
            (&below("Gesperrt ist Reihe B"), vague),
            (&below("Red = out of order"), vague),
            (&below("Closed book exam"), all),
            ("A1,A2†\nB1,B2\n† out of service\n", "? A1 A2† B1 B2 / A1 B1 B2"),
            ("A1,A2 (X)\nB1,B2\nX = do not use\n", "? A1 A2 B1 B2 / A1 B1 B2"),
            ("A1,x\nB1,B2\nx = broken\n", "A1 B1 B2"),
            ("A1,A2 (broken)\nB1,B2\nNote: A2 is broken\n", "A1 B1 B2"),
        ],
    );
}

#[test]
fn the_headings_of_rows_and_columns_are_no_seats() {
    check_outcomes(
        open_seats,
        &[
            ("1열,2열\n1,2\n3,4\n", "1 2 3 4"),
            ("1분단,,2분단\nA1,,A2\nB1,,B2\n", "A1 A2 B1 B2"),
            (",1열,2열\n1행,1,2\n2행,3,4\n", "1 2 3 4"),
            ("A열,1,2\nB열,1,2\n", "A1 A2 B1 B2"),
            ("1. Reihe,1,2\n2. Reihe,1,2\n", "1-1 1-2 2-1 2-2"),
            (",Column 1,Column 2\nRow 1,A1,A2\nRow 2,B1,B2\n", "A1 A2 B1 B2"),
            ("좌석번호,행,열,사용여부\n1,1,1,Y\n2,1,2,N\n", "1"),
        ],
    );
}

#[test]
fn a_painted_tag_that_means_broken_closes_the_seat() {
    let mut document = exam("A1,A2\n", "id\n1\n");
    let text = "Out of order".into();
    document.apply(Edit::SetTags { index: 0, seats: Some(vec![0]), text, is_on: true }).unwrap();
    assert_eq!(document.rooms()[0].seats[0].tags, ["broken"]);
}

#[test]
fn what_is_unlike_the_labels_is_asked_about() {
    check_outcomes(
        open_seats,
        &[
            ("Desk,A2\nB1,B2\n", "? Desk A2 B1 B2 / A2 B1 B2"),
            ("A1,A2\nExit 2\nB1,B2\n", "? A1 A2 Exit 2 B1 B2 / A1 A2 B1 B2"),
            (
                "A1,A2,Heater\nB1,B2,Heater\n",
                "? the label `Heater` is both at line 1, column 3 and at line 2, column 3 / A1 A2 B1 B2",
            ),
            (
                "Desk 1,Desk 2\nDesk 3,Locker 2\n",
                "? Desk 1 Desk 2 Desk 3 Locker 2 / Desk 1 Desk 2 Desk 3",
            ),
            ("1,A1,A2\n2,B1,B2\n", "? 1 A1 A2 2 B1 B2 / A1 A2 B1 B2"),
            ("A1,A2,A3,3\nB1,B2,2\n", "? A1 A2 A3 3 B1 B2 2 / A1 A2 A3 B1 B2"),
            ("1,2\nA1,A2\n", "? 1 2 A1 A2 / A1 A2"),
            ("B101\nA1,A2\nB1,B2\n", "? B101 A1 A2 B1 B2 / A1 A2 B1 B2"),
            ("A1,A2\n\nCourse,CS1\n", "? A1 A2 Course CS1 / A1 A2"),
            ("1,2,3\n\nHead count,5\n", "1 2 3"),
            ("A1,A2\n\nCS101,2\nMA102,3\n", "? A1 A2 CS101 2 MA102 3 / A1 A2"),
            ("Window,Middle,Door\n", "? Window Middle Door"),
            ("A1\nA2\nA3\n", "? A1 A2 A3"),
            ("A1\nB1\nC1\n", "A1 B1 C1"),
            ("A1,A2\n\nB1,B2\n", "A1 A2 B1 B2"),
            ("1,2\n3,4\n5\n", "1 2 3 4 5"),
            ("00,142A\nM101,M102\n", "00 142A M101 M102"),
            ("A1\nB1,B2\nC1\n", "A1 B1 B2 C1"),
        ],
    );
    let mut book = workbook(&[("Hall", "A1,A2\nB1,B2")]);
    book.worksheet_from_index(0).unwrap().set_row_hidden(1).unwrap();
    assert_eq!(outcomes(open_seats, book.save_to_buffer().unwrap()), "? A1 A2 B1 B2 / A1 A2");
}

#[test]
fn a_list_finds_its_rooms() {
    check_outcomes(
        open_seats,
        &[
            ("room,row,seat\nEast,A,1\nEast,A,2\nWest,A,1\n", "A1 A2; A1"),
            ("room,row,seat\nEast,A,1\n,A,2\nWest,A,1\n", "A1 A2; A1"),
            ("room,row,seat\nEast,A,1\nEAST,A,2\n", "A1 A2"),
            ("Hall No,row,seat\nEast,A,1\nEast,A,2\nWest,A,3\n", "A1 A2; A3"),
            ("Wing,row,seat\nEast,A,1\nEast,A,2\nWest,A,3\n", "? A1 A2 A3 / A1 A2 A3 / A1 A2; A3"),
            (
                "room,floor,row,seat,asset\nEast,1,A,1,901\nEast,1,A,2,902\nWest,2,A,1,903\n",
                "A1 A2; A1",
            ),
        ],
    );
    assert_eq!(hall("Hall,row,seat\nEast,A,1\n")[0].name, "hall");
    let mut reader = Reader::new().answer(Answer::Take("Desk type".into()));
    let rooms = reader.halls("hall", &b"row,seat,Desk type\nA,1,Left\nA,2,broken\n"[..]).unwrap();
    assert_eq!([&rooms[0].seats[0].tags, &rooms[0].seats[1].tags], [&["left"], &["broken"]]);

    reader.halls("hall", &b"row,seat\nA,1\nA,3\n"[..]).unwrap();
    assert!(notes_of(&mut reader)[0].contains("`A1` and `A3` are side by side; for a gap"));
}

#[test]
fn a_row_is_one_row_however_it_is_written() {
    for list in ["A,1\na,2\nＡ,3\n", "1,1\n01,2\n1.0,3\n", "1,1\n１,2\n,3\n"] {
        let seats = &hall(&format!("row,seat\n{list}"))[0].seats;
        let cells: Vec<_> = seats.iter().flat_map(|seat| seat.cell).collect();
        let cells: Vec<_> = cells.iter().map(|cell| (cell.row, cell.col)).collect();
        assert_eq!(cells, [(0, 0), (0, 1), (0, 2)], "{list}");
    }
}

#[test]
fn a_list_in_an_order_that_no_hall_has_is_asked_about() {
    check_outcomes(
        open_seats,
        &[
            ("row,seat\nA,1\nA,3\nA,4\nA,2\nA,5\n", "? A1 A3 A4 A2 A5"),
            ("row,seat\nB,1\nA,1\nC,1\n", "? B1 A1 C1"),
            ("row,seat\nC,2\nC,1\nB,1\nB,2\nA,1\n", "C2 C1 B1 B2 A1"),
            ("row,seat\nA,3\nA,1\nA,101\nA,102\nA,2\nA,4\n", "A3 A1 A101 A102 A2 A4"),
            ("row,seat\nA,L1\nA,L2\nA,R2\nA,R1\n", "L1 L2 R2 R1"),
            ("row,seat\nAA,1\nBB,1\nA,1\nB,1\n", "AA1 BB1 A1 B1"),
            ("row,seat\n1,1\n10,1\n2,1\n", "1-1 2-1 10-1"),
        ],
    );
}

#[test]
fn a_failed_formula_or_a_total_is_no_part_of_a_list() {
    let failed = |place| format!("hall, {place}: `#REF!` is a formula that has failed");
    check_outcomes(
        open_seats,
        &[
            ("room,row,seat\nEast,A,1\n#REF!,A,2\n", &failed("line 3, column 1")),
            ("room,row,seat\nEast,A,1\nEast,#REF!,2\n", &failed("line 3, column 2")),
            ("row,seat,tags\nA,1,#REF!\n", &failed("line 2, column 3")),
            ("room,row,seat\nEast,1,1\nEast,1,2\nTotal,1,2\n", "? 1-1 1-2; 1-2 / 1-1 1-2"),
            ("room,row,seat\nEast,1,1\nCount Hall,A,2\n", "1-1; A2"),
        ],
    );
}

#[test]
fn a_sheet_that_is_no_room_is_passed_over_or_asked_about() {
    let beside = |other| {
        let mut book = workbook(&[("East", "A1,A2"), ("Other", other)]);
        outcomes(open_seats, book.save_to_buffer().unwrap())
    };
    assert_eq!(beside("Notes\nExported on 2026-05-12"), "A1 A2");
    assert_eq!(beside("id,name\n1,Ann"), "? this looks like a roster, not a room / A1 A2");
}

#[test]
fn a_caption_shows_the_front() {
    let front: Read = |reader, bytes| {
        let front = reader.halls("hall", bytes)?[0].drawn_front;
        Ok(front.map_or("as set".into(), |front| front.to_string()))
    };
    check_outcomes(
        front,
        &[
            ("A1,A2\nB1,B2\n,FRONT\n", "bottom"),
            ("A1 A2\nB1 B2\n\n--- Front of the room ---\n", "bottom"),
            ("A1,A2,A3\nB1,B2,B3\nDoor,칠판,Door\n", "bottom"),
            ("Back\nA1,A2\nB1,B2\n", "bottom"),
            ("..\n..\nSTAGE\n", "bottom"),
            (".,,.\n.,,.\nBoard\n", "bottom"),
            ("Board exam\nA1,A2\nB1,B2\nExit\n", "as set"),
            ("FRONT\nA1,A2\nB1,B2\nHand papers in at the front\n", "as set"),
            ("A1,A2\nB1,B2\nInstructor\n", "? bottom / as set"),
            ("A1,A2\nB1,B2\nFront door\n", "? bottom / as set"),
            ("Screen\nA1,A2\nB1,B2\nWhiteboard\n", "? bottom / as set"),
        ],
    );
    let plan = "A1,A2\nB1,B2\nFRONT\n";
    let row_in_front = |document: &mut Document| {
        document.apply(Edit::ClearSeats).unwrap();
        solve(document);
        seats(document).remove(0)
    };
    let mut document = exam(plan, "id,needs\n1,front\n");
    assert_eq!(row_in_front(&mut document), 'B');
    let mut overruled = document.clone();
    set(&mut overruled, |settings| settings.rules.front = Some(Front::Top));
    assert_eq!(row_in_front(&mut overruled), 'A');
    document.apply(Edit::SetRooms(hall("FRONT\nA1,A2\nB1,B2\n"))).unwrap();
    assert_eq!(row_in_front(&mut document), 'A');
}

#[test]
fn a_row_that_may_be_a_person_is_asked_about() {
    check_outcomes(
        students,
        &[
            ("name,id\nAnn,11\nSum,12\n", "? 11=Ann|12=Sum / 11=Ann"),
            ("name,id\nAnn,11\nMean,\n", "? 11=Ann|?=Mean / 11=Ann"),
            ("name,id,quiz\nAnn,11,7\nMean,,7.0\n", "11=Ann"),
            ("name,id,year\nAnn,11,2\nSum,,3\n", "? 11=Ann|?=Sum / 11=Ann"),
            ("name,id\nAnn,11\nTotal,1\n", "11=Ann"),
            ("name,id\nAnn,11\nAnzahl Teilnehmer:,1\n", "11=Ann"),
            ("name,id\nAnn,11\nAverage Joe,\n", "? 11=Ann|?=Average Joe / 11=Ann"),
            ("name,id\nAnn,11\nTotal Students,\n", "11=Ann"),
            ("name\nAnn\nTotal\n", "? ?=Ann|?=Total / ?=Ann"),
            ("Ann Lee\nBo Kim\nTotal: 2\n", "? ?=Ann Lee|?=Bo Kim|?=Total: 2 / ?=Ann Lee|?=Bo Kim"),
            ("name\nAnn\nSpring 2026\n", "? ?=Ann|?=Spring 2026 / ?=Ann"),
            ("id,name\n71,Ann\n72,Bo\n2,\n", "? 71=Ann|72=Bo|2=? / 71=Ann|72=Bo"),
            ("id,name\n71,Ann\n72,Bo\n*** End of report ***\n(2 rows)\n", "71=Ann|72=Bo"),
            (
                "id,name,,id,name\n71,Ann,,72,Bo\n",
                "class, line 1, column 4: this looks like two lists side by side",
            ),
            ("id,name\n1,Ann\nZed Young\n", "? 1=Ann|Zed Young=? / 1=Ann"),
            ("id,name\n1,Ann\n2,Test Student\n", "? 1=Ann|2=Test Student / 1=Ann"),
            (
                "name,id,lab\nAda,101,\nBirch, Bo,102\nCy,103,\n",
                "? 101=Ada|Bo=Birch|103=Cy / 101=Ada|103=Cy",
            ),
            ("No.,Roll No.,Name\n1,Z01,Ira\nDean     Director,,\n", "? Z01=Ira"),
            ("101,Ann\nid,name\n102,Bo\n", "? 101=Ann|102=Bo / 102=Bo"),
            (
                "Izena\nAda Acorn\nBo Birch\n",
                "? ?=Izena|?=Ada Acorn|?=Bo Birch / ?=Ada Acorn|?=Bo Birch",
            ),
            ("Matrikel\n001\n002\n", "? ?=Matrikel|?=001|?=002 / 001=?|002=?"),
            ("id,name\n1,\"Ann\n2,Bo\"\n", "? 1=Ann\n2,Bo"),
            ("ID,Matricola,Name\n1,71,Ann\n", "? 1=Ann / 71=Ann"),
        ],
    );
}

#[test]
fn a_seat_table_is_never_asked_about() {
    let table = "name,room,seat\nTotal,hall,A1\nTest Student,hall,A3\n";
    let table = Reader::new().seat_table("old", table.as_bytes(), &Default::default());
    assert_eq!(people(&table.unwrap()), "?=Total|?=Test Student");
}

#[test]
fn sheets_with_one_header_are_one_class() {
    let (a, b) = (("A", "id,name\n1,Ann"), ("B", "Section B\nName,ID\nBo,2"));
    for (sheets, expected) in [
        (&[("Notes", "Bring a pen"), a, b, ("C", "id,name")][..], "1=Ann|2=Bo"),
        (&[("Withdrawn", "id,name\n9,Oz"), a], "? 1=Ann|9=Oz / 1=Ann"),
        (&[a, ("Invigilators", "name,phone\nOz,5")], "1=Ann"),
        (&[a, ("Marks", "id,name,quiz\n1,Ann,9")], "1=Ann"),
        (&[a, ("B", "id,name,remarks\n2,Bo,late")], "1=Ann|2=Bo"),
        (&[a, ("Guests", "email,name,office\no@x,Oz,12")], "? 1=Ann|o@x=Oz / 1=Ann / o@x=Oz"),
        (&[a, ("Needs", "name,needs\nAnn,left")], "? 1=Ann"),
        (&[a, ("Office", "id,approved\n1,extra time")], "? 1=Ann"),
        (&[a, ("Accommodations", "id\n1")], "? 1=Ann"),
        (&[("Extra time", "id,name\n2,Bo"), a], "? 1=Ann|2=Bo / 1=Ann"),
        (&[a, ("Extra time", "id,name,needs\n2,Bo,extra-time")], "1=Ann|2=Bo"),
        (&[a, ("Nicht zugelassen", "id,name\n9,Oz")], "? 1=Ann|9=Oz / 1=Ann"),
        (&[("A", "id,name\n101,Ann"), ("More", "102,Bo")], "? 101=Ann"),
        (&[a, ("Marks", "id,name,quiz\n1,#N/A,9")], "1=Ann"),
        (&[a, ("All", "id,name\n1,Ann\n2,Bo")], "? 1=Ann / 1=Ann|2=Bo"),
    ] {
        assert_eq!(outcomes(students, workbook(sheets).save_to_buffer().unwrap()), expected);
    }
    let mut misspelt = Reader::new().answer(Answer::Sheets(vec!["D".into()]));
    let question = students(&mut misspelt, &workbook(&[a, b]).save_to_buffer().unwrap());
    assert!(question.unwrap_err().message().starts_with("there is no sheet `D`"));
}

#[test]
fn only_a_sheet_that_is_used_can_fail_the_reading() {
    let with_far_cell = |second| {
        let mut book = workbook(&[("A", "id,name\n1,Ann"), ("Other", second)]);
        book.worksheet_from_index(1).unwrap().write(0, 2100, "far").unwrap();
        outcomes(students, book.save_to_buffer().unwrap())
    };
    assert_eq!(with_far_cell("Summary"), "1=Ann");
    assert!(with_far_cell("Section B\nid,name\n2,Bo").contains("past the limit of 2000 columns"));
}

fn questions(document: &Document) -> Vec<Diagnostic> {
    document.resolve().errors.into_iter().filter(|error| error.kind() == Kind::Question).collect()
}

#[test]
fn a_column_that_may_hold_needs_is_asked_about_once() {
    let room = "A1,A2,A3 (wheelchair)\n";
    for header in
        ["Special Needs", "Nachteilsausgleich", "지원내용", "Needs (Fall 2026)", "Remarks"]
    {
        let class = format!("id,{header}\n1,wheelchair\n2,\n");
        let asked = exam(room, &class);
        let [question] = &questions(&asked)[..] else { panic!("{header}") };
        for (answer, needs) in question.answers().iter().zip(["wheelchair", ""]) {
            let mut document = asked.clone();
            document.apply(Edit::Answer(answer.clone())).unwrap();
            solve(&mut document);

            let mut saved = Vec::new();
            export::write_saved_exam(&document, &mut saved).unwrap();
            let mut document = Reader::new().saved_exam("exam", &saved[..]).unwrap();
            document.apply(Edit::TakeRoster(vec![common::roster(&class)])).unwrap();
            assert!(questions(&document).is_empty(), "{header}");
            assert_eq!(document.roster().get(0, ColumnRole::Needs), needs);
        }
    }
    for class in [
        "id,Special Needs\n1,\n2,none\n3,No\n",
        "id,Special Needs,needs\n1,Wheelchair,wheelchair\n",
        "id,Remarks,Needs analysis (12)\n1,late,9\n",
    ] {
        assert!(questions(&exam(room, class)).is_empty(), "{class}");
    }
    let mut ticked = exam(room, "id,Wheelchair\n1,yes\n2,no\n");
    ticked.apply(Edit::Answer(questions(&ticked)[0].answers()[0].clone())).unwrap();
    assert_eq!(ticked.requests(&[0, 1], ColumnRole::Needs), [vec!["wheelchair"], vec![]]);
    assert_eq!(questions(&exam(room, "id,needs,Special Needs\n1,wheelchair,scribe\n")).len(), 1);
    for note in ["uses a wheelchair", "Schreibzeitverlängerung 25%", "휠체어 사용"] {
        assert_eq!(questions(&exam(room, &format!("id,Notes\n1,{note}\n"))).len(), 1, "{note}");
    }
    let misspelt = exam(room, "id\n1\n").apply(Edit::Answer(Answer::NeedsColumn("Nedes".into())));
    assert!(misspelt.unwrap_err().to_string().contains("no column `Nedes`"));
}

#[test]
fn an_open_question_on_needs_outlasts_a_roster_without_its_column() {
    let mut document = exam("A1,A2 (low)\n", "id,Accommodations\n1,low\n2,없음\n");
    document.apply(Edit::TakeRoster(vec![common::roster("id\n2\n1\n")])).unwrap();
    document.apply(Edit::Answer(questions(&document)[0].answers()[0].clone())).unwrap();
    assert_eq!(document.requests(&[0, 1], ColumnRole::Needs), [vec![], vec!["low"]]);
}

#[test]
fn needs_in_several_columns_all_hold() {
    let class = "id,needs,Special Needs,Access\n1,left,low,wheelchair\n";
    let mut document = exam("A1 (left),A2 (low),A3 (left, low, wheelchair)\n", class);
    for question in questions(&document) {
        document.apply(Edit::Answer(question.answers()[0].clone())).unwrap();
    }
    for _ in 0..2 {
        assert_eq!(document.requests(&[0], ColumnRole::Needs), [["left", "low", "wheelchair"]]);
        assert!(questions(&document).is_empty());
        document.apply(Edit::TakeRoster(vec![common::roster(class)])).unwrap();
    }
}

#[test]
fn each_column_of_needs_speaks_for_itself() {
    let needs_after = |later: &[&str]| {
        let class = "id,needs,Access\n1,left,\n2,,low\n3,left,low\n";
        let mut document = exam("A1 (left),A2 (low),A3 (left, low)\n", class);
        document.apply(Edit::Answer(Answer::NeedsColumn("Access".into()))).unwrap();
        for class in later {
            document.apply(Edit::TakeRoster(vec![common::roster(class)])).unwrap();
        }
        let needs = document.requests(&[0, 1, 2], ColumnRole::Needs);
        needs.iter().map(|own| own.join(" ")).collect::<Vec<_>>().join("; ")
    };
    let (bare, access) = ("id\n1\n2\n3\n", "id,Access\n1,\n2,low\n3,\n");
    assert_eq!(needs_after(&[bare]), "left; low; left low");
    assert_eq!(needs_after(&[bare, access, access]), "left; low; left");
    assert_eq!(needs_after(&["id,needs\n1,left\n2,\n3,\n"]), "left; low; low");
    assert_eq!(needs_after(&["id,needs\n1,\n2,\n3,none\n", bare]), "left; low; ");
    assert_eq!(needs_after(&["id,Access\n1,\n2,none\n3,\n"]), "left; ; left low");
}

#[test]
fn a_need_that_the_staff_took_back_does_not_return_from_its_old_column() {
    let mut document = exam("A1 (left),A2 (low)\n", "id,needs,Access\n1,left,low\n");
    document.apply(Edit::Answer(Answer::NeedsColumn("Access".into()))).unwrap();
    let (rows, role, text) = (vec![0], ColumnRole::Needs, "low".into());
    document.apply(Edit::SetRequests { rows, role, text, is_on: false }).unwrap();
    document.apply(Edit::TakeRoster(vec![common::roster("id\n1\n")])).unwrap();
    assert_eq!(document.requests(&[0], role), [["left"]]);
}

#[test]
fn the_answer_on_a_long_header_finds_it_in_any_file() {
    let header = "Do you have any special needs that we should know about for this exam?";
    let late = || Edit::AddStudents(vec![common::roster(&format!("id,{header}\n2,low\n"))]);
    let first = exam("A1,A2 (low)\n", "id,year\n1,3\n");
    let (mut asked, mut answered) = (first.clone(), first);
    asked.apply(late()).unwrap();
    let answer = Edit::Answer(questions(&asked)[0].answers()[0].clone());
    answered.apply(Edit::All(vec![answer, late()])).unwrap();
    assert_eq!(answered.requests(&[1], ColumnRole::Needs), [["low"]]);
}

#[test]
fn a_slip_in_a_tag_to_reserve_is_an_error() {
    let reserve = |tag: &str| {
        let mut document = exam("A1 (wheelchair),A2\n", "id\n1\n");
        let mut settings = document.settings().clone();
        settings.reserve = Some(vec![tag.into()]);
        document.apply(Edit::SetSettings(settings.into())).map_err(|error| error.to_string())
    };
    assert!(reserve("wheelchiar").unwrap_err().contains("but some have `wheelchair`"));
    assert!(reserve("wheelchair").is_ok() && reserve("extra-time").is_ok());
}

#[test]
fn an_answer_holds_for_its_own_question_alone() {
    let second_question = |read: Read, first: &str, second: &str| {
        let question = read(&mut Reader::new(), first.as_bytes()).unwrap_err();
        let mut reader = Reader::new().answer(question.answers()[0].clone());
        read(&mut reader, second.as_bytes()).unwrap_err().kind()
    };
    let list = |status| format!("row,seat,status\nA,1,ok\nA,2,{status}\n");
    assert_eq!(second_question(open_seats, &list("👍"), &list("👎")), Kind::Question);
    let class = |name| format!("id,name\n1,Ann\n2,Bo\npending,{name}\n");
    assert_eq!(second_question(students, &class("see office"), &class("Zoe")), Kind::Question);
}

#[test]
fn an_exam_of_version_1_is_asked_only_about_the_columns_of_new_files() {
    let saved = r#"{"format":"puzzles-exam","version":1,
        "roster":{"headers":["id","Special Needs"],"rows":[["1","low"]],"columns":{"id":0}}}"#;
    let mut document = Reader::new().saved_exam("exam", saved.as_bytes()).unwrap();
    assert!(questions(&document).is_empty());
    for (late, count) in [("id\n2\n", 0), ("id,Special Needs\n3,wheelchair\n", 1)] {
        document.apply(Edit::AddStudents(vec![common::roster(late)])).unwrap();
        assert_eq!(questions(&document).len(), count, "{late}");
    }
}

#[test]
fn all_questions_are_found_at_once_and_an_exam_keeps_their_answers() {
    let plan = "A1,Heater,A3 (brokn)\nB1,B2,B3\n".as_bytes();
    let mut reader = Reader::new().defer_questions();
    reader.halls("hall", plan).unwrap();
    let mut document = Document::default();
    for question in reader.take_notes() {
        document.apply(Edit::Answer(question.answers()[1].clone())).unwrap();
    }
    let mut later = Reader::new().answers(document.answers().clone());
    assert_eq!(open_seats(&mut later, plan).unwrap(), "A1 B1 B2 B3");
}
