//! What calamine does not tell about an .xlsx sheet: its hidden rows and columns, and whether its
//! formulas were ever calculated. Its merged cells are picked up on the same walk.

use grid_core::Point;
use rustc_hash::FxHashMap;

use super::archive::Archive;
use super::xml::{Step, walk};
use crate::document::diagnostic::{Diagnostic, Origin};
use crate::import::table::layout::Layout;

/// A workbook's table of contents.
#[derive(Default)]
pub(super) struct Contents {
    /// The path of each sheet's part, by the sheet's name.
    parts: FxHashMap<String, String>,
    /// Whether the workbook asks to be calculated when it is opened, as those from scripts do.
    pub awaits_calculation: bool,
}

impl Contents {
    pub(super) fn read(origin: &Origin, archive: &mut Archive) -> Result<Self, Diagnostic> {
        let (mut contents, mut targets) = (Self::default(), FxHashMap::default());
        walk(origin, &archive.text("workbook.xml.rels")?.unwrap_or_default(), |step| {
            if let Step::Open("Relationship", link) = step {
                targets.extend(link.text("Id").zip(link.text("Target")));
            }
            Ok(())
        })?;
        walk(origin, &archive.text("workbook.xml")?.unwrap_or_default(), |step| {
            match step {
                Step::Open("sheet", sheet) => {
                    let part = sheet.text("id").and_then(|id| targets.remove(&id));
                    contents.parts.extend(sheet.text("name").zip(part));
                }
                Step::Open("calcPr", settings) => {
                    contents.awaits_calculation = settings.is_true("fullCalcOnLoad");
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(contents)
    }

    /// The layout of a sheet, and whether it may have formulas.
    pub(super) fn layout(
        &self,
        origin: &Origin,
        archive: &mut Archive,
        sheet: &str,
    ) -> Result<(Layout, bool), Diagnostic> {
        let xml = self.parts.get(sheet).map(|part| archive.text(part)).transpose()?.flatten();
        let (mut layout, mut has_formulas, mut row) = (Layout::default(), xml.is_none(), 0usize);
        walk(origin, &xml.unwrap_or_default(), |step| {
            match step {
                Step::Open("row", tag) => {
                    // A row that does not say where it is follows the one before.
                    row = tag.number("r").unwrap_or(row.saturating_add(1));
                    if tag.is_true("hidden") {
                        layout.hidden_rows.add(row.saturating_sub(1)..row);
                    }
                }
                Step::Open("col", tag) if tag.is_true("hidden") => {
                    let (first, last) = tag.number("min").zip(tag.number("max")).unwrap_or((0, 0));
                    layout.hidden_columns.add(first.saturating_sub(1)..last);
                }
                Step::Open("mergeCell", tag) => {
                    let area = tag.text("ref").unwrap_or_default();
                    let (first, last) = area.split_once(':').unwrap_or_default();
                    if let Some((first, last)) = cell(first).zip(cell(last)) {
                        layout.merge(first, last);
                    }
                }
                Step::Open("f", _) => has_formulas = true,
                _ => {}
            }
            Ok(())
        })?;
        Ok((layout, has_formulas))
    }
}

/// The cell that a reference such as `AB12` names.
fn cell(reference: &str) -> Option<Point> {
    let (letters, digits) = reference.split_at(reference.find(|c: char| !c.is_ascii_uppercase())?);
    let column = letters.bytes().try_fold(0u32, |column, letter| {
        column.checked_mul(26)?.checked_add(u32::from(letter - b'A') + 1)
    });
    let row = digits.parse::<u32>().ok()?;
    Some(Point::new(row.checked_sub(1)? as usize, column?.checked_sub(1)? as usize))
}
