//! The grid reader, arrays included: reading a byte at a time gives what reading at once does.

#![no_main]

use std::io::{self, Read};

use exam_seating::{Format, RoomReader, Solver};
use mine_safety::{FieldReader, Mines};

struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(1);
        self.0.read(&mut buffer[..length])
    }
}

fn mines(input: impl Read) -> Result<Vec<u8>, String> {
    let mut output = Vec::new();
    let result = FieldReader::new(input, &Mines::default()).write_marked(&mut output);
    result.map(|()| output).map_err(|error| format!("{error:?}"))
}

fn seating(input: impl Read) -> (Vec<u8>, String) {
    let mut output = Vec::new();
    let result =
        Solver::default().write_all(&mut RoomReader::new(input), Format::Plan, &mut output);
    (output, format!("{result:?}"))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert_eq!(mines(bytes), mines(ByteByByte(bytes)));
    assert_eq!(seating(bytes), seating(ByteByByte(bytes)));
});
