//! Finds the map among the dropped files, and reads each of its fields.

use grid_core::text::Fault;
use grid_core::text::wording::quoted;
use mine_safety::formats::{ArrayError, Form, MapError, MapReader, ReadOptions};
use mine_safety::{Map, RouteOptions, TextError};

use super::drawing::kinds;
use super::questions::{Answer, Question, Stop, about};
use crate::bytes::NamedFile;
use crate::reply::Failure;

/// The page keeps every field of a file.
const MOST_FIELDS: usize = 10_000;

pub(super) struct MapFile<'a> {
    pub(super) file: &'a NamedFile,
    /// There is one at least.
    pub(super) maps: Vec<Map>,
    /// Only a saved field has them.
    pub(super) settings: Option<RouteOptions>,
    pub(super) notes: Vec<String>,
}

/// Removes the map from `files`, with its picture if it is a ROS map.
pub(super) fn take_map<'a>(
    files: &mut Vec<&'a NamedFile>,
    answers: &[Answer],
) -> Result<MapFile<'a>, Stop> {
    let readers = files.iter().map(|&file| (file, reader_of(file, answers)));
    // A ROS map's picture would pass for a map, and a table would pass for a faulty field.
    let likeliest = readers.min_by_key(|(file, reader)| {
        let form = reader.as_ref().ok().map(MapReader::form);
        (!matches!(form, Some(Form::Ros | Form::SavedField)), is_table(file), form.is_none())
    });
    let (file, reader) = likeliest.ok_or_else(|| Failure::new("there is no file"))?;
    let mut reader = reader.map_err(|error| unreadable(file, &error))?;
    let mut used = vec![file];
    if let Some(path) = reader.awaited_image() {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let missing =
            format!("this map needs its picture {}; drop both files together", quoted(name));
        let picture = files.iter().find(|own| own.name == name);
        let picture = *picture.ok_or_else(|| Failure::new(about(file, missing)))?;
        reader.read_image(&picture.bytes.0[..]).map_err(|error| unreadable(picture, &error))?;
        used.push(picture);
    }
    let mut maps = Vec::new();
    while let Some(map) = reader.next_map().map_err(|error| unreadable(file, &error))? {
        if maps.len() == MOST_FIELDS {
            let message = format!("this page takes files of up to {MOST_FIELDS} fields");
            return Err(Failure::new(about(file, message)).into());
        }
        maps.push(map);
    }
    if maps.is_empty() {
        return Err(Failure::new(about(file, "there is no field in it")).into());
    }
    files.retain(|&own| !used.iter().any(|&other| std::ptr::eq(own, other)));
    let notes = reader.notes().iter().map(ToString::to_string).collect();
    Ok(MapFile { file, maps, settings: reader.route_options(), notes })
}

pub(super) fn is_table(file: &NamedFile) -> bool {
    file.name.to_ascii_lowercase().ends_with(".csv")
}

fn reader_of<'a>(file: &'a NamedFile, answers: &[Answer]) -> Result<MapReader<&'a [u8]>, MapError> {
    let mut options = ReadOptions::default();
    for answer in answers {
        if let Answer::Symbols { wall, open } = answer {
            (options.wall, options.open) = (wall.clone(), open.clone());
        }
    }
    let reader = MapReader::new(&file.bytes.0[..], &options)?;
    if reader.form() != Form::Fields {
        return Ok(reader);
    }
    // Only here is `@` a wall, since a saved field says what its own symbols are.
    options.mines = kinds();
    MapReader::new(&file.bytes.0[..], &options)
}

fn unreadable(file: &NamedFile, error: &MapError) -> Stop {
    let may_be_symbols = match error {
        MapError::Text(TextError::Parse(error)) => matches!(
            error.fault,
            Fault::Character(_)
                | Fault::SeveralTokens
                | Fault::ShortRow(_)
                | Fault::LongRow(_)
                | Fault::UnknownSymbol(_)
                | Fault::UnknownValue
        ),
        MapError::Legend(_) | MapError::Array(ArrayError::Value(..)) => true,
        _ => false,
    };
    if may_be_symbols {
        Stop::Question(Question::Symbols { problems: vec![about(file, error)] })
    } else {
        Failure::new(about(file, error)).into()
    }
}
