//! Files that could be misread without anybody noticing. Each is read rightly or refused.

mod common;

use common::{csv, exam, hall, keep, layout, notes_of, people, refusal, roster, set, solve};
use exam_roster::{Control, DiagnosticKind as Kind, Reader, export};
use rust_xlsxwriter::{Format, Workbook, Worksheet};

fn roster_notes(text: &str) -> String {
    let mut reader = Reader::new();
    reader.roster("class", text.as_bytes()).unwrap();
    notes_of(&mut reader).join("\n")
}

fn workbook(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet());
    workbook.save_to_buffer().unwrap()
}

/// The workbook with a piece of its XML replaced.
fn edited(book: &[u8], old: &str, new: &str) -> Vec<u8> {
    use std::io::{Cursor, Write, read_to_string};
    let mut parts = zip::ZipArchive::new(Cursor::new(book)).unwrap();
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in parts.file_names().map(|name| name.unwrap().to_string()).collect::<Vec<_>>() {
        let text = read_to_string(parts.by_name(&name).unwrap()).unwrap();
        copy.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        copy.write_all(text.replace(old, new).as_bytes()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn a_student_is_not_taken_for_the_header() {
    for (text, students) in [
        ("Ann\nBo\nSid\nDi\n", "?=Ann|?=Bo|?=Sid|?=Di"),
        ("Sid\nAnn\n", "?=Sid|?=Ann"),
        ("ANN\nSID\n", "?=ANN|?=SID"),
        ("Lee, Ann\nRao, Sid\nFox, Di\n", "?=Lee, Ann|?=Rao, Sid|?=Fox, Di"),
        ("Lee, Ann\nLast, Bo\nFox, Di\n", "?=Lee, Ann|?=Last, Bo|?=Fox, Di"),
        ("Midterm\nSid\n007\n", "007=?"),
        ("Midterm\nFriday\nName\nAnn\n", "?=Ann"),
        ("Name\nLast, Ann\nStudent, Bo\n", "?=Last, Ann|?=Student, Bo"),
        ("Name:,Midterm,\nDate:,Friday,\nName,Section,Year\nAnn,1,2\n", "?=Ann"),
        ("Name,Midterm,\nDate,Friday,\nName,Section,Year\nAnn,1,2\n", "?=Ann"),
        ("Name:,Midterm\nID:,CS1\nName,Section\nAnn,1\n", "?=Ann"),
    ] {
        assert_eq!(people(&roster(text)), students, "{text}");
    }
    let mut reader = Reader::new().id_column(Some("1")).name_column(Some("2"));
    let numbered = reader.roster("class", &b"1,Ann\n2,Sid\n3,Bo\n"[..]).unwrap();
    assert_eq!(people(&numbered), "1=Ann|2=Sid|3=Bo");
    let question = Reader::new().roster("class", &b"Ann\nBo\nCy\nName\nOz\n"[..]).unwrap_err();
    assert_eq!(question.message(), "`Ann` is above the header; do the students start there?");
}

#[test]
fn an_empty_cell_among_marks_is_no_seat() {
    for (text, seats) in [
        (",.,.\n.,.,\n", "A2@0,1 A3@0,2 B1@1,0 B2@1,1"),
        ("Hall\n.\t\t.\n.\t\tx\n", "A1@0,0 A3@0,2 B1@1,0 B3@1,2"),
        (".;.\n.;\n", "A1@0,0 A2@0,1 B1@1,0"),
        (",.,.,\n,.,.,\n", "A1@0,0 A2@0,1 B1@1,0 B2@1,1"),
    ] {
        assert_eq!(layout(&hall(text)), seats, "{text}");
    }
    let book = workbook(|sheet| _ = sheet.write_row(1, 1, [".", "", ".", "."]).unwrap());
    assert_eq!(layout(&Reader::new().halls("hall", &book[..]).unwrap()), "A1@0,0 A3@0,2 A4@0,3");
    let typo = Reader::new().halls("hall", &b".,,.\n.,,o\n"[..]).unwrap_err();
    assert_eq!(typo.kind(), Kind::Malformed);
}

#[test]
fn quotation_marks_swallow_nobody_silently() {
    for text in ["id,name,day\n2,Bo,\"\n3,Cy,\"\n", "id,day,name\n2,\",Bo\n3,\",Cy\n"] {
        let error = Reader::new().roster("class", text.as_bytes()).unwrap_err();
        assert!(error.hint().unwrap().contains("ditto"), "{error}");
    }
    assert_eq!(roster_notes("id,name,remark\n1,Ann,\"late\nby bus, again\"\n"), "");
}

#[test]
fn a_formula_needs_its_value() {
    let book = workbook(|sheet| {
        sheet.write(0, 0, "id").unwrap().write_formula(1, 0, "=1-1").unwrap();
    });
    let calculated = edited(&book, " fullCalcOnLoad=\"1\"", "");
    assert_eq!(people(&Reader::new().roster("class", &calculated[..]).unwrap()), "0=?");
    for value in ["</f><v>0</v>", "</f>", "</f><v/>", "</f><v></v>"] {
        let bytes = edited(&book, "</f><v>0</v>", value);
        let error = Reader::new().roster("class", &bytes[..]).unwrap_err();
        assert_eq!(error.message(), "the formula in cell A2 has not been calculated");
    }
}

#[test]
fn numbers_read_as_their_formats_show_them() {
    for (number, format, shown) in [
        (7.0, "000000;@", "000007"),
        (12345.0, "000-0000", "001-2345"),
        (123456789.0, "000\\-0000", "12345-6789"),
        (42.0, "\"S\"000000", "S000042"),
        (1.1, "0.00", "1.10"),
        (2.0, "[Red]0.0#_)", "2.0"),
        (1.125, "0.00", "1.125"),
        (12345.0, "#,##0", "12345"),
        (0.0, "General", "0"),
        (1.5, "\"B\"General", "B1.5"),
        (-7.0, "000", "-7"),
    ] {
        let format = Format::new().set_num_format(format);
        let book = workbook(|sheet| {
            sheet.write(0, 0, "id").unwrap().write_with_format(1, 0, number, &format).unwrap();
        });
        assert_eq!(Reader::new().roster("class", &book[..]).unwrap().id(0), Some(shown));
    }
}

#[test]
fn a_wide_gap_in_every_row_is_an_aisle() {
    assert_eq!(
        layout(&hall("A9 A10     A11\nB9 B10     B11\n")),
        "A9@0,0 A10@0,1 A11@0,3 B9@1,0 B10@1,1 B11@1,3"
    );
    assert_eq!(
        layout(&hall("A1 A2 (left) A3\nB1 B2        B3\n")),
        "A1@0,0 A2@0,1 A3@0,2 B1@1,0 B2@1,1 B3@1,2"
    );
    let uneven = Reader::new().halls("hall", &b"A9 A10       A11\nB9 B10 B11\n"[..]);
    assert_eq!(uneven.unwrap_err().kind(), Kind::Ambiguous);
}

#[test]
fn keeping_says_what_it_could_not_use() {
    let kept = |table: &str| {
        let mut document = exam("A1,A2,A3\n", "id,name\n41,Anne\n42,Bo\n");
        let mut notes = keep(&mut document, table).unwrap();
        notes.extend(solve(&mut document).notes);
        (csv(&document), notes)
    };
    let (table, _) = kept("ï»¿id,name,seat\n41,Bo,A3\n42,Anne,A1\n");
    assert_eq!(table, "id,name,room,seat\n41,Anne,hall,A3\n42,Bo,hall,A1\n");
    assert!(kept("name,seat\nBo,A1\n").1[0].message().contains("matched by name"));
    assert!(kept("id,seat,version\n41,A1,2\n").1[0].message().contains("versions are not kept"));
}

#[test]
fn a_refusal_names_the_reserved_seats_that_would_do() {
    for is_overfull in [false, true] {
        let mut document = exam("A1 (left reserved),A2\n", "id,needs\n1,left\n");
        set(&mut document, |settings| settings.overfull = Some(is_overfull));
        let cause = refusal(document);
        assert!(cause.ends_with("; A1 would do, but only a pin may use a `reserved` seat"));
    }
}

#[test]
fn a_capacity_table_has_every_hall() {
    let document = exam("A1\n", "id\n1\n");
    let (capacities, mut bytes) = (document.capacities(&Control::new()).unwrap(), Vec::new());
    export::capacity_table(&document, &capacities).write_excel_csv(&mut bytes).unwrap();
    assert_eq!(bytes, "\u{feff}room,seats,students\nhall,1,1\n".as_bytes());
}
