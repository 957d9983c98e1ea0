//! The Exam part: thin calls on the saved exam, which comes with each request.

mod edit;
mod finding;
mod notices;
mod output;
mod read;
mod review;
mod rooms;
mod search;
mod solve;
#[cfg(test)]
mod typescript;

use exam_planner::{Control, CopyingRule, Room, Rules};
use exam_roster::{Document, Edit, Keeping, Roster, Settings};
use serde::Deserialize;

use crate::bytes::NamedFile;
use crate::reply::{self, Reply};

/// `web/exam/api.js` has the page's side of each.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    Apply {
        document: Document,
        edit: Box<Edit>,
    },
    Identify {
        file: NamedFile,
        #[cfg_attr(test, ts(optional))]
        mix: Option<String>,
    },
    ReadExam(read::Files),
    ReadRooms(read::Files),
    ReadRosters(read::Files),
    ReadTimetable(read::Files),
    ReadSeats(read::Files),
    ReadNeeds(read::Files),
    ReadAttendance(read::Files),
    ReadWords(read::Files),
    CheckSettings {
        #[cfg_attr(test, ts(type = "Record<string, string>"))]
        settings: serde_json::Value,
    },
    Review {
        document: Document,
    },
    Requests {
        document: Document,
    },
    Search {
        roster: Roster,
        text: String,
    },
    Offsets {
        #[cfg_attr(test, ts(as = "Vec<String>"))]
        rules: Vec<CopyingRule>,
        pitch: [f64; 2],
    },
    Capacities {
        rooms: Vec<Room>,
        rules: Rules,
    },
    Fit {
        document: Document,
    },
    Solve {
        document: Document,
        keeping: Keeping,
        seconds: u32,
    },
    Compare {
        document: Document,
        earlier: Box<Document>,
    },
    CheckStudentsPage {
        document: Document,
    },
    CheckNotices {
        document: Document,
        #[cfg_attr(test, ts(optional))]
        earlier: Option<Box<Document>>,
    },
    Attendance {
        document: Document,
    },
    Write {
        document: Document,
        output: output::Output,
        /// For the notices, the exam as its students were last told it.
        #[cfg_attr(test, ts(optional))]
        earlier: Option<Box<Document>>,
    },
    WriteRoom {
        room: Room,
    },
}

pub(crate) fn answer(request: Request, control: &Control) -> Reply {
    match request {
        Request::Apply { document, edit } => reply::ok(edit::apply(document, *edit)),
        Request::Identify { file, mix } => reply::ok(read::identify(&file, mix.as_deref())),
        Request::ReadExam(files) => files.read(read::exam),
        Request::ReadRooms(files) => files.read(read::rooms),
        Request::ReadRosters(files) => files.read(read::rosters),
        Request::ReadTimetable(files) => files.read(read::timetable),
        Request::ReadSeats(files) => files.read(read::seats),
        Request::ReadNeeds(files) => files.read(read::needs),
        Request::ReadAttendance(files) => files.read(read::attendance),
        Request::ReadWords(files) => files.read(read::words),
        // From a value, so that the message has no line and column of the request in it.
        Request::CheckSettings { settings } => reply::ok(Settings::deserialize(settings)?),
        Request::Review { document } => reply::ok(review::review(&document)),
        Request::Requests { document } => reply::ok(edit::requests(&document)),
        Request::Search { roster, text } => reply::ok(search::matching_rows(&roster, &text)),
        Request::Offsets { rules, pitch } => rooms::offsets(&rules, pitch),
        Request::Capacities { rooms, rules } => rooms::capacities(rooms, rules, control),
        Request::Fit { document } => reply::ok(solve::fit(&document, control)),
        Request::Solve { document, keeping, seconds } => {
            solve::solve(document, keeping, seconds, control)
        }
        Request::Compare { document, earlier } => output::compare(&document, &earlier),
        Request::CheckStudentsPage { document } => {
            reply::ok(output::check_students_page(&document))
        }
        Request::CheckNotices { document, earlier } => {
            reply::ok(notices::check(&document, earlier.as_deref()))
        }
        Request::Attendance { document } => reply::ok(document.attendance()),
        Request::Write { document, output, earlier } => {
            output::write(&document, output, earlier.as_deref())
        }
        Request::WriteRoom { room } => output::write_room(room),
    }
}
