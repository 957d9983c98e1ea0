//! Small files with a few random edits are read or refused, and never cause a panic.

mod common;

use std::io::{Cursor, Read, Write};

use common::input;
use exam_roster::{Answer, DiagnosticKind as Kind, Document, Edit, Reader, Roster};
use grid_core::Random;

const SAMPLES: [&str; 13] = [
    "id,name,needs,seat\n007,\"Lée, Ann\",left,A1\n7,Bo,,\n",
    "Student;ID;SIS Login ID\n;;;x\n Points Possible;;\nAnn;1;a\n",
    "Lee, Ann\nBo\n",
    "Hall 1\nA1 A2 (a, b)    A3\n   B1 B2\n",
    "sep=,\nA1,A2 (a, b),,A3\n\n,B1\n",
    "seat\trow\tcol\ttags\nA\t1\t1\tlow\n",
    "room;seat;x;y;tags\nA;1;0,5;1;low\nA;2;-1;1;\n",
    "row,seat,lefty\nA,1,TRUE\n,2,FALSE\nB,,\nB,1,\n",
    "A1 A2\t\tA3 | A4\nB1 B2\t\tB3 | B4\n---\n",
    ",1,2\nRow A,1,2,AISLE,3,Row A\nB,1-4,x,2\n",
    "startHISsheet;endHISsheet\nName;\nVorname;Nachname\nA;B\nendHISsheet\n",
    "Izena,Zenbakia\nAnn Lee,7\nBo,8\n",
    "1\n2 3\n..x\n...\n",
];
const PIECES: [&str; 21] = [
    ",", ";", "\t", "\n", "\r", " ", "\"", "(", ")", "（", "\u{feff}", "\u{200b}", "=\"\"", "'",
    "|", "-", "½", "x", "0", "id", "한",
];

fn edited(sample: &str, random: &mut Random) -> String {
    let mut text: Vec<char> = sample.chars().collect();
    for _ in 0..1 + random.below(6) {
        let start = random.below(text.len() + 1);
        let longest =
            if random.chance(0.2) { text.len() - start } else { (text.len() - start).min(2) };
        let end = start + random.below(longest + 1);
        text.splice(start..end, PIECES[random.below(PIECES.len())].chars());
    }
    String::from_iter(text)
}

#[test]
fn edited_files_are_read_or_refused() {
    let random = &mut Random::new(1);
    let mut outcomes = [0; 2];
    for _ in 0..4000 {
        let text = edited(SAMPLES[random.below(SAMPLES.len())], random);
        let mut reader = Reader::new()
            .id_column(random.chance(0.1).then_some("2"))
            .name_column(random.chance(0.1).then_some("1,2"));
        let halls = reader.halls("hall", text.as_bytes());
        assert!(halls.iter().flatten().all(|hall| !hall.seats.is_empty()), "{text:?}");
        let roster = reader.roster("class", text.as_bytes());
        assert!(roster.iter().all(|roster| !roster.rows.is_empty()), "{text:?}");
        let draft = reader.roster_draft("class", text.as_bytes());
        match (&roster, draft) {
            (Ok(roster), draft) => {
                let draft = draft.unwrap();
                assert_eq!(
                    (&draft.rows, draft.columns),
                    (&roster.rows, roster.columns),
                    "{text:?}"
                );
            }
            (Err(error), Ok(draft)) => {
                assert!(has_mistake(&mut reader, draft), "{text:?}: {error}")
            }
            (Err(_), Err(_)) => {}
        }
        outcomes[usize::from(halls.is_ok() || roster.is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 300), "{outcomes:?}");
}

#[test]
fn edited_sheets_of_needs_and_attendance_files_are_taken_or_refused() {
    const SAMPLE: &str =
        "id,name,needs,present,exam\n007,\"Lée, Ann\",\"left (a, b); 1,5\",yes,\n,Bo,left,no,\n";
    let mut exam = common::exam("A1 (left),,A2", "id,name\n007,Ann Lee\n008,Bo");
    exam.apply(Edit::Answer(Answer::NeedWords("left (a, b); 1,5".into(), "none".into()))).unwrap();
    let (random, mut outcomes) = (&mut Random::new(1), [0; 2]);
    for _ in 0..2000 {
        let text = edited(SAMPLE, random);
        let needs = Reader::new().needs_sheet("office", text.as_bytes()).map(Edit::TakeNeeds);
        let marks = Reader::new().attendance("hall", text.as_bytes());
        for edit in needs.into_iter().chain(marks.map(|file| Edit::TakeAttendance(vec![file]))) {
            let mut exam = exam.clone();
            outcomes[usize::from(exam.apply(edit).is_ok())] += 1;
            assert!(exam.resolve().errors.is_empty(), "{text:?}");
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

/// Whether the user is told of a mistake in a draft, as it is read or once it is in an exam.
fn has_mistake(reader: &mut Reader, draft: Roster) -> bool {
    let mut document = Document::default();
    reader.take_notes().iter().any(|note| note.kind() != Kind::Reading)
        || document.apply(Edit::TakeRoster(vec![draft])).is_err()
        || !document.resolve().errors.is_empty()
}

/// The reader turns a parser's panic into this error, but on WebAssembly it could not.
const CAUGHT_PANIC: &str = "it cannot be parsed";

#[test]
fn edited_workbooks_cause_no_panic_even_inside() {
    let random = &mut Random::new(1);
    for path in ["rosters/saved-by-calc", "rooms/merged-hall"] {
        for kind in ["xlsx", "ods", "xls"] {
            let (book, mut outcomes) = (input(&format!("{path}.{kind}")), [0; 2]);
            for round in 0..ROUNDS {
                let bytes = match kind {
                    "xls" => with_changed_bytes(&book, random),
                    _ => with_changed_xml(&book, random),
                };
                let error = match path.starts_with("rooms") {
                    true => Reader::new().halls("hall", &bytes[..]).err(),
                    false => Reader::new().roster("class", &bytes[..]).err(),
                };
                let message = error.as_ref().map_or("", |error| error.message());
                assert!(!message.contains(CAUGHT_PANIC), "{path}.{kind}, round {round}");
                outcomes[usize::from(error.is_some())] += 1;
            }
            assert!(outcomes.iter().all(|&count| count > 5), "{path}.{kind}: {outcomes:?}");
        }
    }
}

const ROUNDS: usize = 150;

fn with_changed_bytes(book: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = book.to_vec();
    for _ in 0..1 + random.below(8) {
        let value = [0, 1, 0xff, random.below(256) as u8][random.below(4)];
        bytes[random.below(book.len())] = value;
    }
    bytes
}

/// A changed byte of a zip file would only fail its checksum, so the parts are packed again.
fn with_changed_xml(book: &[u8], random: &mut Random) -> Vec<u8> {
    const VALUES: [&str; 9] =
        ["", "0", "-1", "4294967295", "1e999", "A0", "ZZZZZZZZ1", "B9:A1", "<"];
    let mut parts = zip::ZipArchive::new(Cursor::new(book)).unwrap();
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for index in 0..parts.len() {
        let (mut part, mut bytes) = (parts.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        // Between these signs stand the values of attributes and the text of elements.
        let mut pieces: Vec<&[u8]> = bytes.split_inclusive(|byte| b"\"<>".contains(byte)).collect();
        for _ in 0..random.below(1 + pieces.len() / 40) {
            let at = random.below(pieces.len());
            let sign = &pieces[at][pieces[at].len().saturating_sub(1)..];
            pieces.splice(at..=at, [VALUES[random.below(VALUES.len())].as_bytes(), sign]);
        }
        copy.start_file(String::from_utf8_lossy(part.name_raw()), stored).unwrap();
        copy.write_all(&pieces.concat()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}
