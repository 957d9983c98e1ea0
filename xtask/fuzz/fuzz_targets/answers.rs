//! The answers that `check` reads: any bytes get a verdict that is safe to print.

#![no_main]

use exam_seating::{Answer, RoomReader, Solver};
use mine_safety::{FieldReader, Mines};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let answer = Answer::read(bytes).unwrap();
    let mut rooms = RoomReader::new(&b"2 2 3 ..x ... 1 1 ."[..]);
    let mut fields = FieldReader::new(&b"2 2 3 *.. ... 1 1 ."[..], &Mines::default());
    let verdicts = [
        exam_seating::check(&mut rooms, &answer, &Solver::default()).unwrap(),
        mine_safety::check(&mut fields, &answer).unwrap(),
    ];
    for verdict in verdicts {
        assert!(verdict.to_string().chars().all(|shown| shown == '\n' || !shown.is_control()));
    }
});
