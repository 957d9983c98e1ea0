//! Hidden rows and columns and uncalculated formulas in .xlsx, which calamine passes off as data.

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

/// What one walk over a sheet finds.
#[derive(Default)]
pub(super) struct Scan {
    /// The hidden rows and columns.
    pub layout: Layout,
    /// calamine takes a further pass for the merged cells and one for the formulas, which most
    /// sheets can be spared.
    pub has_merges: bool,
    pub has_formulas: bool,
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

    pub(super) fn scan(
        &self,
        origin: &Origin,
        archive: &mut Archive,
        sheet: &str,
    ) -> Result<Scan, Diagnostic> {
        let xml = self.parts.get(sheet).map(|part| archive.text(part)).transpose()?.flatten();
        let Some(xml) = xml else {
            return Ok(Scan { has_merges: true, has_formulas: true, ..Scan::default() });
        };
        let (mut scan, mut row) = (Scan::default(), 0usize);
        walk(origin, &xml, |step| {
            match step {
                Step::Open("row", tag) => {
                    // A row that does not say where it is follows the one before.
                    row = tag.number("r").unwrap_or(row.saturating_add(1));
                    if tag.is_true("hidden") {
                        scan.layout.hidden_rows.add(row.saturating_sub(1)..row);
                    }
                }
                Step::Open("col", tag) if tag.is_true("hidden") => {
                    let (first, last) = tag.number("min").zip(tag.number("max")).unwrap_or((0, 0));
                    scan.layout.hidden_columns.add(first.saturating_sub(1)..last);
                }
                Step::Open("mergeCell", _) => scan.has_merges = true,
                Step::Open("f", _) => scan.has_formulas = true,
                _ => {}
            }
            Ok(())
        })?;
        Ok(scan)
    }
}
