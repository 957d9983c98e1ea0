//! Any bytes as a saved exam: whatever is read can be resolved, solved and written, and what is
//! written reads back the same.

#![no_main]

use std::time::Duration;

use exam_roster::{Control, Document, Keeping, Reader, SeatingError, export};

fn json(document: &Document) -> Vec<u8> {
    let mut bytes = Vec::new();
    export::write_saved_exam(document, &mut bytes).unwrap();
    bytes
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(earlier) = Reader::new().saved_exam("exam.json", bytes) else { return };
    let (mut document, mut keeping) = (earlier.clone(), Keeping::default());
    (keeping.repair, keeping.top_up_spares) = (bytes.len() % 2 == 1, bytes.len() % 4 > 1);
    match document.solve(keeping, &Control::new().time_limit(Duration::from_millis(200))) {
        Ok(_) => export::write_packet_of(&document, Vec::new()).unwrap(),
        Err(error) => assert!(!matches!(error, SeatingError::FailedAudit(_)), "{error}"),
    }
    let _ = export::write_students_page_of(&document, Vec::new());
    export::seat_table(&document).write_csv(Vec::new()).unwrap();
    document.changes_since(&earlier).unwrap();
    let written = json(&document);
    assert_eq!(json(&Reader::new().saved_exam("again.json", written.as_slice()).unwrap()), written);
});
