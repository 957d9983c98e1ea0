//! Puts dropped files together: a map, and the costs and hazards that lie on it.

use mine_safety::{Map, RouteOptions, formats};
use serde::Serialize;

use super::drawing::{Drawing, kinds};
use super::layers::{Layer, lay_costs, lay_hazards, restore_hazards};
use super::map_file::{MapFile, is_table, take_map};
use super::questions::{Answer, Question, Stop, about};
use crate::bytes::NamedFile;
use crate::reply::Failure;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Opening {
    Opened(Opened),
    Question(Question),
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Opened {
    fields: Vec<Drawing>,
    notes: Vec<String>,
    /// Whether the files were only laid over the field that was open.
    is_overlay: bool,
    /// Whether the large mines were probably meant as walls.
    is_maze: bool,
    /// Whether the one file was read as costs, though its numbers may have been meant as kinds of tile.
    is_costs: bool,
}

pub(super) fn open(
    files: &[NamedFile],
    current: &Drawing,
    answers: &[Answer],
) -> Result<Opening, Failure> {
    let mut layers: Vec<&NamedFile> = files.iter().collect();
    let opened = match take_map(&mut layers, answers) {
        Ok(found) => open_map(found, &layers, current, answers),
        // Whoever has named the symbols means a map.
        Err(problem) if answers.iter().any(Answer::names_symbols) => Err(problem),
        Err(problem) => open_layers(&layers, problem, current, answers),
    };
    match opened {
        Ok(opened) => Ok(Opening::Opened(opened)),
        Err(Stop::Question(question)) => Ok(Opening::Question(question)),
        Err(Stop::Failure(failure)) => Err(failure),
    }
}

fn open_map(
    MapFile { file, maps, settings, mut notes }: MapFile,
    layers: &[&NamedFile],
    current: &Drawing,
    answers: &[Answer],
) -> Result<Opened, Stop> {
    let is_maze = settings.is_none() && maps.len() == 1 && maps[0].field().looks_like_a_maze();
    let in_file = |failure: Failure| Failure::new(about(file, failure.message()));
    let mut fields = Vec::new();
    for mut map in maps {
        let saved = settings.map(|own| saved_options(&map, own)).transpose().map_err(in_file)?;
        if let [first, _, ..] = map.field().starts() {
            note(&mut notes, format!("there are several starts, and the one at {first} was taken"));
        }
        if map.field().starts().is_empty() || map.field().goals().is_empty() {
            note(&mut notes, "an end that the file does not mark was put near a corner".into());
        }
        for layer in layers {
            (map, _) =
                lay(map, layer, answers, &mut notes)?.map_err(|misfit| stray(layer, misfit))?;
        }
        let drawing = match saved {
            Some(options) => Drawing::of(&map, map.field().kinds().zone(), options),
            None => with_settings_of(current, &map),
        };
        fields.push(drawing.map_err(in_file)?);
    }
    Ok(Opened { fields, notes, is_maze, ..Opened::default() })
}

/// Lays files over the open field. `problem` is why none of them is a map.
fn open_layers(
    layers: &[&NamedFile],
    problem: Stop,
    current: &Drawing,
    answers: &[Answer],
) -> Result<Opened, Stop> {
    let (mut map, mut notes, mut laid_layers) =
        (current.without_hazards()?, Vec::new(), Vec::new());
    for layer in layers {
        let misfit = match lay(map, layer, answers, &mut notes)? {
            Ok((laid, kind)) => {
                map = laid;
                laid_layers.push(kind);
                continue;
            }
            Err(misfit) => misfit,
        };
        return match formats::read_costs(&layer.bytes.0[..]) {
            Ok(costs) if layers.len() == 1 => {
                let drawing = with_settings_of(current, &Map::from_costs(costs, &kinds())?)?;
                let notes = vec![Layer::Costs.note(layer)];
                Ok(Opened { fields: vec![drawing], notes, is_costs: true, ..Opened::default() })
            }
            // Bare numbers may be tiles, costs or hazards, and only the user knows which.
            Err(error) if is_table(layer) && !has_header(layer) => {
                let problems = vec![
                    format!("as costs, {}", about(layer, error)),
                    format!("as hazards, {misfit}"),
                ];
                Err(Stop::Question(Question::Symbols { problems }))
            }
            _ if is_table(layer) => Err(Failure::new(misfit).into()),
            _ => Err(problem),
        };
    }
    let map = if laid_layers.contains(&Layer::Hazards) {
        restore_hazards(map, &current.hazards, answers)?
    } else {
        map.with_hazards(current.hazards.iter().copied())?
    };
    let is_costs = laid_layers == [Layer::Costs];
    let fields = vec![Drawing::of(&map, current.zone, current.options)?];
    Ok(Opened { fields, notes, is_overlay: true, is_costs, ..Opened::default() })
}

/// The inner result says why `file` has neither costs nor hazards for this map.
fn lay(
    map: Map,
    file: &NamedFile,
    answers: &[Answer],
    notes: &mut Vec<String>,
) -> Result<Result<(Map, Layer), String>, Stop> {
    let (laid, kind) = match formats::read_costs(&file.bytes.0[..]) {
        Ok(costs) if costs.size() == map.size() => {
            (Ok(lay_costs(map, costs, file, answers)?), Layer::Costs)
        }
        _ => (lay_hazards(map, file, answers)?, Layer::Hazards),
    };
    note(notes, kind.note(file));
    Ok(laid.map(|map| (map, kind)))
}

/// Why a file that came with a map has no place on it. `misfit` is why it has no hazards.
fn stray(file: &NamedFile, misfit: String) -> Failure {
    Failure::new(match formats::read_costs(&file.bytes.0[..]) {
        Ok(costs) => format!("{misfit}. As costs, it is for a map of {} cells", costs.size()),
        Err(_) if take_map(&mut vec![file], &[]).is_ok() => {
            about(file, "this is a second map; open one at a time")
        }
        Err(_) => misfit,
    })
}

fn has_header(table: &NamedFile) -> bool {
    table.bytes.0.iter().take_while(|&&byte| byte != b'\n').any(u8::is_ascii_alphabetic)
}

/// A file of many fields gives the same note many times.
fn note(notes: &mut Vec<String>, text: String) {
    const MOST: usize = 8;
    if notes.len() < MOST && !notes.contains(&text) {
        notes.push(text);
    }
}

fn with_settings_of(current: &Drawing, map: &Map) -> Result<Drawing, Failure> {
    // A distance in cells means something else on a map in metres.
    let is_same_unit = current.resolution() == map.frame().map(|frame| frame.resolution());
    let options = if is_same_unit { current.options } else { RouteOptions::default() };
    Drawing::of(map, current.zone, options)
}

/// The settings of a saved field as the page has them. Another program may have put in the file what
/// a drawing cannot hold, and that is refused.
fn saved_options(map: &Map, mut options: RouteOptions) -> Result<RouteOptions, Failure> {
    let field = map.field();
    if field.is_edge_closed() && map.frame().is_none() {
        return Err(Failure::new("its edge is closed, which this page takes only with a frame"));
    }
    if options.clearance == 0.0 {
        let unit = map.frame().map_or(1.0, |frame| frame.resolution());
        options.clearance = field.clearance().to_f64() * unit;
    }
    // The page always shows the waypoints, and the mines to clear if there is no route.
    (options.waypoints, options.clear) = (false, false);
    formats::in_effect(map.clone(), options).1.check()?;
    Ok(options)
}
