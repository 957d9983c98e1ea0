//! Any bytes as a hall, a roster, a timetable, an earlier result, a sheet of needs and an attendance
//! file: whatever is read can be planned and written, and a result passes its own check.

#![no_main]

use exam_roster::{Control, Document, Edit, Keeping, Reader, Room, SeatingError, export};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut reader = Reader::new();
    let plain_hall = reader.halls("hall", &b"1 (left),01,A3"[..]).unwrap();
    let plain_roster = reader.roster("class", &b"id,name,needs\n007,Ann,aisle"[..]).unwrap();
    let is_small = |halls: &Vec<Room>| {
        let seats = halls.iter().flat_map(|hall| &hall.seats);
        seats.clone().count() < 20
            && seats.filter_map(|seat| seat.cell).all(|cell| cell.row.max(cell.col) < 30)
    };
    let halls = reader.halls("hall", bytes).ok().filter(is_small).unwrap_or(plain_hall);
    export::write_seat_list(&halls, Vec::new()).unwrap();
    let mut choosy = Reader::new().id_column(Some("1")).name_column(Some("2,3"));
    let _ = (reader.roster_draft("class", bytes), choosy.roster("class", bytes));

    let mut document = Document::default();
    document.apply(Edit::SetRooms(halls)).unwrap();
    document.apply(Edit::TakeRoster(vec![plain_roster])).unwrap();
    if let Ok(roster) = reader.roster_like("class", bytes, document.roster()) {
        let _ = document.apply(Edit::TakeRoster(vec![roster]));
    }
    if let Ok(table) = reader.seat_table("old", bytes, document.roster()) {
        let _ = document.apply(Edit::KeepSeats { table, repair: false });
    }
    if let Ok(timetable) = reader.timetable("times", bytes) {
        document.apply(Edit::SetTimetable(Some(timetable))).unwrap();
    }
    if let Ok(sheet) = reader.needs_sheet("office", bytes) {
        let _ = document.apply(Edit::TakeNeeds(sheet));
    }
    if let Ok(file) = reader.attendance("proctor", bytes) {
        let _ = document.apply(Edit::TakeAttendance(vec![file]));
    }
    match document.solve_sittings(Keeping::default(), &Control::new()) {
        Ok(_) => {
            export::seat_table(&document).write_csv(Vec::new()).unwrap();
            export::write_packet_of(&document, Vec::new()).unwrap();
        }
        Err(error) => assert!(!matches!(error, SeatingError::FailedAudit(_)), "{error}"),
    }
});
