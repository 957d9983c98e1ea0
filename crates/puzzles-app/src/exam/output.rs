//! The files that an exam gives, byte for byte as `puzzles assign` writes them.

use exam_planner::Room;
use exam_roster::{Changes, Diagnostic, Document, export};
use serde::{Deserialize, Serialize};

use crate::bytes::Bytes;
use crate::reply::{self, Reply};

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Output {
    Packet,
    StudentsPage,
    Xlsx,
    Csv,
    NoticesXlsx,
    NoticesCsv,
    AbsentXlsx,
    AbsentCsv,
    Words,
    SavedExam,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct PageCheck {
    refusal: Option<Diagnostic>,
    notes: Vec<Diagnostic>,
    /// Who sits where in the private rooms.
    private_seats: Vec<String>,
}

/// Whom to tell, and the same as a file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Difference {
    changes: Changes,
    csv: Bytes,
}

pub(super) fn write(document: &Document, output: Output, earlier: Option<&Document>) -> Reply {
    let notices = || export::notices_table(document, earlier).map(|(table, _)| table);
    let mut file = Vec::new();
    match output {
        Output::Packet => export::write_packet_of(document, &mut file)?,
        Output::StudentsPage => export::write_students_page_of(document, &mut file)?,
        Output::Xlsx => export::seat_table(document).write_xlsx(&mut file)?,
        Output::Csv => export::seat_table(document).write_excel_csv(&mut file)?,
        Output::NoticesXlsx => notices()?.write_xlsx(&mut file)?,
        Output::NoticesCsv => notices()?.write_excel_csv(&mut file)?,
        Output::AbsentXlsx => export::absent_table(document).write_xlsx(&mut file)?,
        Output::AbsentCsv => export::absent_table(document).write_excel_csv(&mut file)?,
        Output::Words => file = document.settings().lang.clone().unwrap_or_default().words().into(),
        Output::SavedExam => export::write_saved_exam(document, &mut file)?,
    }
    reply::ok(Bytes(file))
}

pub(super) fn write_room(room: Room) -> Reply {
    let mut file = Vec::new();
    export::write_seat_list(&[room], &mut file)?;
    reply::ok(Bytes(file))
}

pub(super) fn check_students_page(document: &Document) -> PageCheck {
    let private_seats = export::private_seats(document);
    match export::check_students_page(document) {
        Ok(notes) => PageCheck { refusal: None, notes, private_seats },
        Err(refusal) => PageCheck { refusal: Some(refusal), notes: Vec::new(), private_seats },
    }
}

pub(super) fn compare(document: &Document, earlier: &Document) -> Reply {
    let changes = document.changes_since(earlier)?;
    let mut csv = Vec::new();
    export::changes_table(&changes).write_excel_csv(&mut csv)?;
    reply::ok(Difference { changes, csv: Bytes(csv) })
}
