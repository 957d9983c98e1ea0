//! Any bytes as a set-up file: it is refused, or its settings can be saved and read again.

#![no_main]

use std::path::Path;

use exam_roster::{Document, Edit, Reader, Setup, export};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(setup) = Setup::read("exam.toml", Path::new("folder"), bytes) else { return };
    let (mut document, mut written) = (Document::default(), Vec::new());
    document.apply(Edit::SetSettings(Box::new(setup.settings))).unwrap();
    export::write_saved_exam(&document, &mut written).unwrap();
    let again = Reader::new().saved_exam("exam.json", written.as_slice()).unwrap();
    assert_eq!(again.settings().versions, document.settings().versions);
    assert_eq!(again.settings().seed, document.settings().seed);
});
