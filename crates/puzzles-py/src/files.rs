//! Reads one map from a file, as its keywords say.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::num::NonZeroU64;
use std::path::Path;

use mine_safety::formats::{MapReader, ReadOptions, find_ros_picture};
use mine_safety::{Map, Mines, RouteOptions, Zone};
use pyo3::prelude::*;

use crate::cells;
use crate::errors::{in_file, invalid, unreadable};
use crate::keywords::Keywords;

/// A map, and what its file says beside it.
pub(crate) struct MapFile {
    pub(crate) map: Map,
    /// The settings of a saved field.
    pub(crate) saved: Option<RouteOptions>,
    pub(crate) notes: Vec<String>,
}

/// How a file is to be read.
#[derive(Default)]
pub(crate) struct Reading {
    options: ReadOptions,
    case: Option<NonZeroU64>,
}

impl Reading {
    pub(crate) fn new(keywords: &Keywords<'_, '_>) -> PyResult<Self> {
        let mut options = ReadOptions::default();
        options.mines = mines(keywords)?;
        for (symbol, cost) in keywords.take::<BTreeMap<char, f64>>("terrain")?.unwrap_or_default() {
            let terrain = options.terrain.with_kind(symbol, cost);
            options.terrain =
                terrain.map_err(|error| invalid(format!("invalid terrain: {error}")))?;
        }
        (options.wall, options.open) = (legend(keywords, "wall")?, legend(keywords, "open")?);
        options.invert = keywords.take("invert")?.unwrap_or(false);
        options.unknown_is_open = match keywords.take::<String>("unknown")?.as_deref() {
            None | Some("blocked") => false,
            Some("open") => true,
            Some(_) => return Err(invalid("invalid unknown: expected 'blocked' or 'open'")),
        };
        Ok(Self { options, case: keywords.take("case")? })
    }

    /// Reads `input`, which is the file at `path`.
    pub(crate) fn read(&self, input: impl Read, path: &Path) -> PyResult<MapFile> {
        let located = |error| in_file(error, path);
        let mut reader = MapReader::new(input, &self.options).map_err(located)?;
        let mut notes = Vec::new();
        if let Some(named) = reader.awaited_image() {
            let (picture, note) = find_ros_picture(path, named);
            notes.extend(note);
            reader.read_image(open(&picture)?).map_err(|error| in_file(error, &picture))?;
        }

        let (name, case) = (path.display(), self.case.map_or(1, NonZeroU64::get));
        let mut next = || reader.next_map().map_err(located);
        let missing = || invalid(format_args!("{name} has no case {case}"));
        for _ in 1..case {
            next()?.ok_or_else(missing)?;
        }
        let map = next()?.ok_or_else(missing)?;
        if self.case.is_none() && next()?.is_some() {
            return Err(invalid(format_args!(
                "{name} has several maps; give case=1 for the first, case=2 for the next, and so on"
            )));
        }
        notes.extend(reader.notes().iter().map(ToString::to_string));
        Ok(MapFile { map, saved: reader.route_options(), notes })
    }
}

/// Symbols as a string, or values as a number or a list, in the form that the flag takes.
fn legend(keywords: &Keywords<'_, '_>, name: &str) -> PyResult<Option<String>> {
    let Some(given) = keywords.take::<Bound<'_, PyAny>>(name)? else { return Ok(None) };
    if let Ok(symbols) = given.extract() {
        return Ok(Some(symbols));
    }
    if let Ok(symbols) = given.extract::<Vec<char>>() {
        return Ok(Some(symbols.into_iter().collect()));
    }
    let values = cells::listed(name, &given)?.call_method0("ravel")?.call_method0("tolist")?;
    let values: Vec<_> = values.extract::<Vec<f64>>()?.iter().map(f64::to_string).collect();
    Ok(Some(values.join(",")))
}

pub(crate) fn open(path: &Path) -> PyResult<File> {
    File::open(path).map_err(|error| unreadable(&error, path))
}

/// The kinds of mine that the keywords `mine` and `zone` give.
pub(crate) fn mines(keywords: &Keywords<'_, '_>) -> PyResult<Mines> {
    let mut mines = Mines::default();
    if let Some(name) = keywords.take::<String>("zone")? {
        let zone = name.parse::<Zone>().map_err(|error| invalid(format!("invalid zone: {error}")));
        mines = mines.with_zone(zone?);
    }
    for (symbol, radius) in keywords.take::<BTreeMap<char, u32>>("mine")?.unwrap_or_default() {
        let with_kind = mines.with_kind(symbol, radius);
        mines = with_kind.map_err(|error| invalid(format!("invalid mine: {error}")))?;
    }
    Ok(mines)
}
