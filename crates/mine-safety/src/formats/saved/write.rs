//! Writes a saved field with a line for each row and each hazard, so that people can read it.

use std::collections::btree_map::{BTreeMap, Entry};
use std::io::{self, Write};

use serde::Serialize;

use super::{
    FORMAT, LARGEST_FILE, MOST_HAZARDS, SavedFrame, SavedHazard, SavedKind, VERSION, can_store,
};
use crate::marks::OPEN;
use crate::{Costs, Field, Hazard, Map, Radius, RouteOptions};

/// The symbols of costs that are not one digit.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Writes all of `map`, its ends and `options` as one JSON file, from which
/// [`MapReader`](crate::formats::MapReader) gets them back, even those that are not
/// [in effect](super::in_effect).
///
/// ```
/// use mine_safety::formats::{MapReader, ReadOptions, write_saved_field};
/// use mine_safety::{Field, Map, Moves, RouteOptions};
///
/// let map = Map::from("*...".parse::<Field>()?);
/// let mut options = RouteOptions::default();
/// options.moves = Moves::Four;
/// let mut file = Vec::new();
/// write_saved_field(&map, &options, &mut file)?;
///
/// let mut reader = MapReader::new(&file[..], &ReadOptions::default())?;
/// assert_eq!(reader.route_options(), Some(options));
/// assert_eq!(reader.next_map()?.unwrap().field(), map.field());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `output` fails. Nothing is written if the file could not be opened again: if an option is not
/// a finite number, or the file would have more than 2^31 bytes or 2^24 hazards.
pub fn write_saved_field(
    map: &Map,
    options: &RouteOptions,
    mut output: impl Write,
) -> io::Result<()> {
    // JSON writes a number that is not finite as `null`.
    let as_stored = serde_json::from_slice(&serde_json::to_vec(options)?).ok();
    if as_stored != Some(*options) {
        return Err(unfit("a setting is not a finite number"));
    }
    let field = map.field();
    if field.hazards().count() > MOST_HAZARDS {
        return Err(unfit("it has more than 2^24 hazards"));
    }

    let mut file = Vec::new();
    write!(file, r#"{{"format":"{FORMAT}","version":{VERSION}"#)?;
    write_entry(&mut file, "size", map.size())?;
    write_entry(&mut file, "starts", &field.starts)?;
    write_entry(&mut file, "goals", &field.goals)?;
    write_entry(&mut file, "settings", options)?;
    if let Some(frame) = map.frame() {
        let frame = SavedFrame { resolution: frame.resolution(), origin: frame.origin() };
        write_entry(&mut file, "frame", frame)?;
    }
    if map.frame().is_some() || field.is_edge_closed {
        write_entry(&mut file, "closed-edge", field.is_edge_closed)?;
    }
    if field.clearance() != Radius::ZERO {
        write_entry(&mut file, "clearance-cells", field.clearance())?;
    }
    write_entry(&mut file, "zone", field.kinds().zone())?;
    write_entry(&mut file, "kinds", kinds(field))?;
    write_list(&mut file, "rows", rows(field))?;
    if !field.buried.is_empty() {
        write_entry(&mut file, "obstacles-under-mines", &field.buried)?;
    }
    if field.hazards().next().is_some() {
        write_list(&mut file, "hazards", field.hazards().map(saved_hazard))?;
    }
    if let Some(costs) = map.costs() {
        write_costs(&mut file, costs)?;
    }
    file.extend(b"}\n");
    if file.len() as u64 > LARGEST_FILE {
        return Err(unfit("it would take more than 2^31 bytes"));
    }
    output.write_all(&file)
}

fn unfit(reason: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, format!("this field cannot be saved: {reason}"))
}

fn write_entry(file: &mut Vec<u8>, key: &str, value: impl Serialize) -> io::Result<()> {
    write!(file, ",\n\"{key}\":")?;
    Ok(serde_json::to_writer(file, &value)?)
}

/// Writes a list that is not empty, with a line for each item.
fn write_list(
    file: &mut Vec<u8>,
    key: &str,
    items: impl Iterator<Item = impl Serialize>,
) -> io::Result<()> {
    write!(file, ",\n\"{key}\":")?;
    for (index, item) in items.enumerate() {
        file.extend(if index == 0 { b"[\n" } else { b",\n" });
        serde_json::to_writer(&mut *file, &item)?;
    }
    file.write_all(b"\n]")
}

fn kinds(field: &Field) -> Vec<SavedKind> {
    let kinds = field.kinds();
    let kind = |(symbol, radius)| SavedKind { symbol, radius, obstacle: kinds.is_obstacle(symbol) };
    kinds.kinds().map(kind).collect()
}

fn rows(field: &Field) -> impl Iterator<Item = String> {
    let (size, hazard) = (field.size(), field.hazard_symbol());
    let mut mines = field.mines().filter(move |&(_, symbol)| symbol != hazard).peekable();
    (0..size.height).map(move |row| {
        let mut cells = vec![OPEN; size.width];
        while let Some((cell, symbol)) = mines.next_if(|(cell, _)| cell.row == row) {
            cells[cell.col] = symbol as u8;
        }
        String::from_utf8(cells).expect("cells are ASCII")
    })
}

fn saved_hazard(hazard: Hazard) -> SavedHazard {
    let (Hazard { cell, radius, .. }, [row, col]) = (hazard, hazard.centre());
    let offset = [row - cell.row as f64, col - cell.col as f64];
    SavedHazard { cell, radius, offset: (offset != [0.0; 2]).then_some(offset) }
}

fn write_costs(file: &mut Vec<u8>, costs: &Costs) -> io::Result<()> {
    let size = costs.size();
    let row = |row: usize| (0..size.width).map(move |col| costs.values.get(row * size.width + col));
    let all = || (0..size.height).flat_map(row);
    if !all().all(can_store) {
        return Err(unfit("its costs have been multiplied beyond 1e100 or below 1e-100"));
    }
    if let Some(symbols) = symbols_for(all()) {
        let legend: BTreeMap<_, _> =
            symbols.iter().map(|(&bits, &symbol)| (symbol, f64::from_bits(bits))).collect();
        write_entry(file, "cost-legend", legend)?;
        let drawn = |index| row(index).map(|cost| symbols[&cost.to_bits()]).collect::<String>();
        return write_list(file, "cost-rows", (0..size.height).map(drawn));
    }
    file.extend(b",\n\"costs\":");
    for (at, cost) in all().enumerate() {
        let before = match at {
            0 => "[\n",
            _ if at % size.width == 0 => ",\n",
            _ => ",",
        };
        // This is the shortest text that reads back as the same number, and has no `.0`.
        write!(file, "{before}{cost}")?;
    }
    file.write_all(b"\n]")
}

/// A symbol for the bits of each cost, unless there are too many different ones.
fn symbols_for(costs: impl Iterator<Item = f64>) -> Option<BTreeMap<u64, char>> {
    let (mut symbols, mut letters) = (BTreeMap::new(), LETTERS.chars());
    for cost in costs {
        if let Entry::Vacant(entry) = symbols.entry(cost.to_bits()) {
            let digit = char::from_digit(cost as u32, 10).filter(|_| cost.fract() == 0.0);
            entry.insert(digit.or_else(|| letters.next())?);
        }
    }
    Some(symbols)
}
