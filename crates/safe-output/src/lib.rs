//! Replaces several files together or not at all, and writes long outputs on a second thread.
//!
//! ```
//! use std::io::Write;
//!
//! use safe_output::{Replacement, commit_all};
//!
//! # let folder = tempfile::tempdir()?;
//! let path = folder.path().join("result.txt");
//! let replacement = Replacement::begin(path.clone())?;
//! replacement.file()?.write_all(b"complete")?;
//! assert!(!path.exists());
//! commit_all(vec![replacement]).map_err(|(_, error)| error)?;
//! assert_eq!(std::fs::read(path)?, b"complete");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! Spare names exist only during [`Replacement::begin`] and [`commit_all`]. A program that puts off
//! signals during those two calls therefore leaves nothing behind when it is interrupted.

mod buffer;
mod checksum;
mod replacement;
mod target;
mod unnamed;
mod update;

pub use buffer::WriteBuffer;
pub use checksum::Checksum;
pub use replacement::{Replacement, commit_all};
pub use target::regular_file;
