//! The zip archive of an .xlsx or .ods file, which calamine would unpack without limit or check.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::sheets::damaged;
use crate::document::diagnostic::{Diagnostic, Origin};
use crate::import::table::cells::too_large;

const MAX_UNPACKED_BYTES: u64 = 128 << 20;
/// Where the name starts in the header before each part of a zip file.
const NAME_IN_HEADER: usize = 30;

pub(super) struct Archive<'a> {
    origin: &'a Origin,
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The path of each part, in lower case and with a `/` in front.
    paths: Vec<String>,
}

impl<'a> Archive<'a> {
    /// Unpacks every part once, which tests its checksum and its true size.
    pub(super) fn open(origin: &'a Origin, bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        let mut zip =
            ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(origin, error))?;
        let (mut allowance, mut paths) = (MAX_UNPACKED_BYTES, Vec::new());
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(|error| damaged(origin, error))?;
            // No checksum covers a part's name, but the name is stored twice. Under a damaged one,
            // the number formats would be missed in silence.
            let name_start = (part.header_start() as usize).saturating_add(NAME_IN_HEADER);
            if !bytes.get(name_start..).is_some_and(|name| name.starts_with(part.name_raw())) {
                return Err(damaged(origin, "its list of parts is wrong"));
            }
            paths.push(comparable(&String::from_utf8_lossy(part.name_raw())));
            allowance -= io::copy(&mut part.take(allowance), &mut io::sink())
                .map_err(|error| damaged(origin, error))?;
            if allowance == 0 {
                return Err(too_large(origin, format!("{} MB unpacked", MAX_UNPACKED_BYTES >> 20)));
            }
        }
        Ok(Self { origin, zip, paths })
    }

    /// The part with the shortest path that ends in `path`.
    pub(super) fn find(&self, path: &str) -> Option<usize> {
        let path = comparable(path);
        let parts = (0..self.paths.len()).filter(|&part| self.paths[part].ends_with(&path));
        parts.min_by_key(|&part| self.paths[part].len())
    }

    /// The text of the part that [`find`](Self::find) gives.
    pub(super) fn text(&mut self, path: &str) -> Result<Option<String>, Diagnostic> {
        let Some(index) = self.find(path) else { return Ok(None) };
        let mut part = self.zip.by_index(index).map_err(|error| damaged(self.origin, error))?;
        let mut bytes = Vec::new();
        part.read_to_end(&mut bytes).map_err(|error| damaged(self.origin, error))?;
        Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
    }
}

/// Writers differ in letter case and in their slashes.
fn comparable(path: &str) -> String {
    format!("/{}", path.replace('\\', "/").trim_start_matches('/').to_lowercase())
}
