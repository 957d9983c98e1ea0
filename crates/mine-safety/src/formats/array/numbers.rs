//! The data of a `.npy` file. It is plain numbers, which are taken a row at a time, because a call to
//! `npyz` for each is several times slower.

use std::io::{BufRead, BufReader, Read};

use grid_core::Size;
use npyz::half::f16;
use npyz::{Endianness, Order, TypeChar, TypeStr};

use super::ArrayError;
use super::header::Header;
use crate::formats::MapError;

/// A header alone reserves no more memory than this.
const MOST_RESERVED: usize = 1 << 26;
/// Columns become rows in bands of this height, which stay in the cache.
const BAND: usize = 32;

/// How the numbers of one type are stored.
pub(super) struct NumberFormat {
    bytes: usize,
    /// Converts a run of little-endian numbers.
    convert: fn(&[u8]) -> Vec<f64>,
    /// The nearest number that the type holds, if it is a float.
    pub(super) round: fn(f64) -> f64,
}

impl NumberFormat {
    fn of(dtype: &TypeStr) -> Option<Self> {
        let bytes = dtype.num_bytes()?;
        let convert: fn(&[u8]) -> Vec<f64> = match (dtype.type_char(), bytes) {
            (TypeChar::Bool, 1) => |run| each(run, |[byte]| byte != 0),
            (TypeChar::Uint, 1) => |run| each(run, u8::from_le_bytes),
            (TypeChar::Uint, 2) => |run| each(run, u16::from_le_bytes),
            (TypeChar::Uint, 4) => |run| each(run, u32::from_le_bytes),
            (TypeChar::Uint, 8) => |run| each(run, |bytes| u64::from_le_bytes(bytes) as f64),
            (TypeChar::Int, 1) => |run| each(run, i8::from_le_bytes),
            (TypeChar::Int, 2) => |run| each(run, i16::from_le_bytes),
            (TypeChar::Int, 4) => |run| each(run, i32::from_le_bytes),
            (TypeChar::Int, 8) => |run| each(run, |bytes| i64::from_le_bytes(bytes) as f64),
            (TypeChar::Float, 2) => |run| each(run, f16::from_le_bytes),
            (TypeChar::Float, 4) => |run| each(run, f32::from_le_bytes),
            (TypeChar::Float, 8) => |run| each(run, f64::from_le_bytes),
            _ => return None,
        };
        let round: fn(f64) -> f64 = match (dtype.type_char(), bytes) {
            (TypeChar::Float, 2) => |number| f16::from_f64(number).into(),
            (TypeChar::Float, 4) => |number| (number as f32).into(),
            _ => |number| number,
        };
        Some(Self { bytes, convert, round })
    }
}

fn each<const N: usize, T: Into<f64>>(run: &[u8], number: impl Fn([u8; N]) -> T) -> Vec<f64> {
    run.as_chunks().0.iter().map(|&bytes| number(bytes).into()).collect()
}

/// The rows of an array, one after another.
pub(super) struct Array<R> {
    input: BufReader<R>,
    pub(super) size: Size,
    pub(super) format: NumberFormat,
    is_big_endian: bool,
    order: Order,
    /// The numbers that were read last, made little-endian: one row, or all of the columns.
    data: Vec<u8>,
    bytes_read: usize,
    rows_taken: usize,
    /// The next rows of an array that is stored by columns.
    band: std::vec::IntoIter<Vec<f64>>,
}

impl<R: Read> Array<R> {
    /// Reads the header, and nothing more.
    pub(super) fn open(input: R) -> Result<Self, MapError> {
        let mut input = BufReader::new(input);
        let Header { dtype, size, order } = Header::read(&mut input)?;
        let format = NumberFormat::of(&dtype).ok_or_else(|| ArrayError::Type(dtype.to_string()))?;
        Ok(Self {
            input,
            size,
            format,
            is_big_endian: dtype.endianness() == Endianness::Big,
            order,
            data: Vec::new(),
            bytes_read: 0,
            rows_taken: 0,
            band: Vec::new().into_iter(),
        })
    }

    pub(super) fn next_row(&mut self) -> Result<Vec<f64>, MapError> {
        let row = self.rows_taken;
        self.rows_taken += 1;
        if self.order == Order::C {
            self.read_numbers(self.size.width)?;
            return Ok((self.format.convert)(&self.data));
        }
        if row == 0 {
            self.read_numbers(self.size.cells())?;
        }
        if row.is_multiple_of(BAND) {
            self.band = self.band_from(row).into_iter();
        }
        Ok(self.band.next().unwrap_or_default())
    }

    /// Puts the next `count` numbers in `data`. After the last number, the file must end.
    fn read_numbers(&mut self, count: usize) -> Result<(), MapError> {
        let (wanted, length) = (count * self.format.bytes, self.size.cells() * self.format.bytes);
        self.data.clear();
        self.data.reserve(wanted.min(MOST_RESERVED));
        self.bytes_read += self.input.by_ref().take(wanted as u64).read_to_end(&mut self.data)?;
        if self.data.len() < wanted {
            return Err(ArrayError::Truncated(self.bytes_read, length).into());
        } else if self.bytes_read == length && !self.input.fill_buf()?.is_empty() {
            return Err(ArrayError::Trailing.into());
        }
        if self.is_big_endian {
            self.data.chunks_exact_mut(self.format.bytes).for_each(<[u8]>::reverse);
        }
        Ok(())
    }

    /// The band of rows that begins with row `top`, gathered from the columns.
    fn band_from(&self, top: usize) -> Vec<Vec<f64>> {
        let (Size { height, width }, bytes) = (self.size, self.format.bytes);
        let mut rows = vec![vec![0.0; width]; BAND.min(height - top)];
        for col in 0..width {
            let run = &self.data[(col * height + top) * bytes..][..rows.len() * bytes];
            for (number, row) in (self.format.convert)(run).into_iter().zip(&mut rows) {
                row[col] = number;
            }
        }
        rows
    }
}
