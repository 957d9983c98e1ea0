//! The files that the part saves. `puzzles route` reads those of the field.

use std::fmt::Write;

use mine_safety::{Control, Map, Picture, PictureFormat, Planner, RouteOptions};
use serde::Deserialize;

use super::drawing::Drawing;
use crate::bytes::NamedFile;
use crate::reply::Failure;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum What {
    Picture,
    Waypoints,
    Field,
}

pub(super) fn save(
    drawing: &Drawing,
    options: &RouteOptions,
    what: What,
    control: &Control,
) -> Result<Vec<NamedFile>, Failure> {
    let map = drawing.to_map()?;
    let planned = || -> Result<_, Failure> {
        let mut planner = Planner::new(&map, options)?;
        let answer = planner.route(Some(drawing.start), Some(drawing.goal), control)?;
        Ok((planner, answer))
    };
    match what {
        What::Field => field_files(drawing, &map),
        What::Picture => {
            let ((planner, answer), mut picture) = (planned()?, Picture::new());
            picture.add_answer(1, &planner, &answer)?;
            Ok(vec![NamedFile::new("route.png", picture.render(PictureFormat::Png)?)])
        }
        What::Waypoints => {
            let mut bytes = Vec::new();
            planned()?.1.write_csv(1, &mut bytes)?;
            Ok(vec![NamedFile::new("waypoints.csv", bytes)])
        }
    }
}

/// The field as text, and tables of its costs and its hazards if it has any.
fn field_files(drawing: &Drawing, map: &Map) -> Result<Vec<NamedFile>, Failure> {
    let (size, mut symbols) = (drawing.size, drawing.symbols()?);
    for (end, symbol) in [(drawing.start, b'S'), (drawing.goal, b'G')] {
        let cell = size.contains(end).then(|| &mut symbols[end.row * size.width + end.col]);
        cell.filter(|cell| **cell == b'.').into_iter().for_each(|cell| *cell = symbol);
    }
    let mut text = format!("1\n{} {}\n", size.height, size.width).into_bytes();
    symbols.chunks(size.width).for_each(|row| text.extend(row.iter().chain(b"\n")));
    let mut files = vec![NamedFile::new("field.txt", text)];
    if let Some(costs) = map.costs() {
        let mut table = String::new();
        for cell in size.points() {
            let end = if cell.col + 1 == size.width { '\n' } else { ',' };
            write!(table, "{}{end}", costs.get(cell).unwrap_or(0.0))?;
        }
        files.push(NamedFile::new("costs.csv", table.into()));
    }
    let mut hazards = String::new();
    for hazard in map.field().hazards() {
        let [row, col] = hazard.centre().map(|cells| cells + 1.0);
        writeln!(hazards, "{row},{col},{}", hazard.radius)?;
    }
    if !hazards.is_empty() {
        files.push(NamedFile::new("hazards.csv", format!("row,col,radius\n{hazards}").into()));
    }
    Ok(files)
}
