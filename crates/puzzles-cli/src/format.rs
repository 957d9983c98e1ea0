//! The one rule by which the name of an output picks its format.

use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;
use grid_core::text::wording::listed;

/// The formats that some command writes, besides text.
const WRITTEN: [&str; 9] = ["json", "csv", "xlsx", "html", "svg", "png", "grid", "plan", "codejam"];
/// Formats that no command writes, but which somebody may expect in place of one of those.
const EXPECTED: [&str; 20] = [
    "tsv", "xls", "xlsm", "ods", "docx", "pdf", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff",
    "pgm", "npy", "yaml", "yml", "xml", "geojson", "gpx",
];

/// The format asked for, or else the one that the extension of `path` names, or else the default.
pub(crate) fn pick<F: ValueEnum + Default>(asked: Option<F>, path: Option<&Path>) -> Result<F> {
    if let Some(format) = asked {
        return Ok(format);
    }
    let Some(path) = path else { return Ok(F::default()) };
    let Some(name) = named_by(path) else { return Ok(F::default()) };
    if let Ok(format) = F::from_str(name, false) {
        return Ok(format);
    }
    let formats = F::value_variants().iter().filter_map(F::to_possible_value);
    let extensions: Vec<_> =
        formats.map(|format| format!(".{}", format.get_name().replace("text", "txt"))).collect();
    let or_flag = if extensions.len() > 1 { ", or name a --format" } else { "" };
    bail!(
        "this command cannot write .{} files; use {}{or_flag}",
        extension(path),
        listed(extensions, "or")
    )
}

/// [`pick`] for a command that writes only text.
pub(crate) fn ensure_text(path: Option<&Path>) -> Result<()> {
    #[derive(Clone, Default, ValueEnum)]
    enum Only {
        #[default]
        Text,
    }
    pick::<Only>(None, path).map(drop)
}

/// The extension of `path` in lower case, which is empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The format that the extension of `path` names, if it names any.
pub(crate) fn named_by(path: &Path) -> Option<&'static str> {
    match &*extension(path) {
        "jsonl" | "ndjson" => Some("json"),
        "htm" => Some("html"),
        other => WRITTEN.into_iter().chain(EXPECTED).find(|&name| name == other),
    }
}
