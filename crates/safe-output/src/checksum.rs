//! Tells whether a file still holds what it held.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};

use sha2::{Digest, Sha256};

/// Stands for the contents of a file. Its size and time would miss a quick change of one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum([u8; 32]);

impl Checksum {
    /// Reads all of `file`, and leaves its position as it was.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn of(mut file: &File) -> io::Result<Self> {
        let position = file.stream_position()?;
        file.rewind()?;
        let (mut reader, mut hasher) = (BufReader::new(file), Sha256::new());
        while !reader.fill_buf()?.is_empty() {
            hasher.update(reader.buffer());
            reader.consume(reader.buffer().len());
        }
        file.seek(SeekFrom::Start(position))?;
        Ok(Self(hasher.finalize().into()))
    }
}
