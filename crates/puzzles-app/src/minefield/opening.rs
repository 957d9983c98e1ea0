//! Tells what each dropped file is, and puts the files together.

use grid_core::text::wording::{printable, quoted};
use mine_safety::formats::{self, Form, MapReader, ReadOptions};
use mine_safety::{Control, Map, Point, RouteOptions};
use serde::Serialize;

use super::drawing::{Drawing, kinds};
use crate::bytes::NamedFile;
use crate::reply::Failure;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Opened {
    drawing: Drawing,
    notes: Vec<String>,
    /// Whether the large mines were probably meant as walls.
    is_maze: bool,
}

pub(super) fn open(files: &[NamedFile], current: &Drawing) -> Result<Opened, Failure> {
    let mut layers: Vec<&NamedFile> = files.iter().collect();
    let mut notes = Vec::new();
    let (mut map, ends, mut problem) = match take_map(&mut layers, &mut notes) {
        Ok(map) => (map.clone(), ends_of(&map), None),
        Err(problem) => (current.to_map()?, [current.start, current.goal], Some(problem)),
    };
    for file in layers {
        let bytes = &file.bytes.0[..];
        let costs = formats::read_costs(bytes).ok();
        map = match (formats::read_hazards(bytes, &map), costs) {
            (_, Some(costs)) if costs.size() == map.size() => map.with_costs(costs)?,
            (Ok(hazards), _) => {
                notes.push(format!("read {} as a list of hazards", printable(&file.name)));
                map.with_hazards(hazards)?
            }
            (Err(_), Some(costs)) if files.len() == 1 => {
                let map = Map::from_costs(costs, &kinds())?;
                let drawing = Drawing::of(&map, ends_of(&map), current.zone())?;
                return Ok(Opened { drawing, notes, is_maze: false });
            }
            (Err(error), _) => {
                let is_table = file.name.to_ascii_lowercase().ends_with(".csv");
                return Err(problem
                    .take()
                    .filter(|_| !is_table)
                    .unwrap_or_else(|| about(file, error)));
            }
        };
    }
    let is_maze = problem.is_none() && map.field().looks_like_a_maze();
    Ok(Opened { drawing: Drawing::of(&map, ends, current.zone())?, notes, is_maze })
}

fn about(file: &NamedFile, error: impl std::fmt::Display) -> Failure {
    Failure::new(format!("{}: {error}", printable(&file.name)))
}

/// Removes the map from `files`, with its picture if it is a ROS map.
fn take_map(files: &mut Vec<&NamedFile>, notes: &mut Vec<String>) -> Result<Map, Failure> {
    let mut options = ReadOptions::default();
    options.mines = kinds();
    let mut readers: Vec<_> =
        files.iter().map(|&file| (file, MapReader::new(&file.bytes.0[..], &options))).collect();
    // A ROS map's picture would pass for a map, and a table would pass for a faulty field.
    readers.sort_by_key(|(file, reader)| {
        let form = reader.as_ref().ok().map(MapReader::form);
        (form != Some(Form::Ros), file.name.to_ascii_lowercase().ends_with(".csv"), form.is_none())
    });
    let (file, reader) =
        readers.into_iter().next().ok_or_else(|| Failure::new("there is no file"))?;
    let mut reader = reader.map_err(|error| about(file, error))?;
    let mut picture = None;
    if let Some(path) = reader.awaited_image() {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let missing =
            format!("this map needs its picture {}; drop both files together", quoted(name));
        let found =
            *files.iter().find(|own| own.name == name).ok_or_else(|| about(file, missing))?;
        reader.read_image(&found.bytes.0[..]).map_err(|error| about(found, error))?;
        picture = Some(found);
    }
    let map = reader.next_map().map_err(|error| about(file, error))?;
    let map = map.ok_or_else(|| about(file, "there is no field in it"))?;
    notes.extend(reader.notes().iter().map(ToString::to_string));
    if !matches!(reader.next_map(), Ok(None)) {
        notes.push("the file goes on after its first field, and only that one is shown".into());
    }
    files.retain(|&own| {
        !std::ptr::eq(own, file) && picture.is_none_or(|other| !std::ptr::eq(own, other))
    });
    Ok(map)
}

/// The field's own `S` and `G`, or else safe cells near two corners. The very corners of a real map
/// are mostly outside its walls.
fn ends_of(map: &Map) -> [Point; 2] {
    if let Ok(answer) = map.route(None, None, &RouteOptions::default(), &Control::new()) {
        return [answer.start, answer.goal];
    }
    let (safe, size) = (map.field().safe_cells(), map.size());
    [1, 7].map(|eighths| {
        let (row, col) = (size.height * eighths / 8, size.width * eighths / 8);
        let distance = |cell: &Point| cell.row.abs_diff(row) + cell.col.abs_diff(col);
        safe.points().min_by_key(distance).unwrap_or_default()
    })
}
