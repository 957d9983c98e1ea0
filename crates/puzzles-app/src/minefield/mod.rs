//! The Minefield part: opens maps, plans routes on what the user has painted, and writes the files.

mod distances;
mod drawing;
mod layers;
mod map_file;
mod opening;
mod places;
mod questions;
mod runs;
mod saving;

use std::time::Duration;

use drawing::{Drawing, PlainFrame};
use mine_safety::{Planner, Point, RouteAnswer, Size, Trip};
use serde::{Deserialize, Serialize};
use solve_control::Control;

use crate::bytes::{Bytes, NamedFile};
use crate::reply::{self, Failure, Reply};

/// How long the fewest mines to clear are searched for. After that the best set so far is shown.
const CLEARING_TIME: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    /// A map, its costs or its hazards. The last two go onto `drawing` if no map comes with them.
    Open {
        files: Vec<NamedFile>,
        drawing: Drawing,
        answers: Vec<questions::Answer>,
    },
    Route {
        drawing: Drawing,
    },
    /// The fewest mines whose removal opens a route.
    Clear {
        drawing: Drawing,
    },
    Distances {
        drawing: Drawing,
    },
    /// What `puzzles mines` prints for these fields.
    Marks {
        fields: Vec<Drawing>,
    },
    Axes {
        frame: PlainFrame,
        size: Size,
    },
    CellAt {
        frame: PlainFrame,
        size: Size,
        point: [f64; 2],
    },
    Save {
        drawing: Drawing,
        what: saving::What,
    },
}

/// An answer as the page draws it. Cells count from 1, as in all JSON.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Routed<'a> {
    answer: &'a RouteAnswer,
    /// The goal that was chosen, or that the reason is about.
    goal: Point,
    /// The length, or why there is no route.
    summary: String,
    /// A bit for each safe cell, lowest bit first. Each row is a whole number of 64-bit words.
    safe: Option<Bytes>,
}

pub(crate) fn answer(request: Request, control: &Control) -> Reply {
    match request {
        Request::Open { files, drawing, answers } => {
            reply::ok(opening::open(&files, &drawing, &answers)?)
        }
        Request::Route { drawing } => route(&drawing, control),
        Request::Clear { mut drawing } => {
            (drawing.options.clear, drawing.options.nearest) = (true, false);
            route(&drawing, &control.clone().time_limit(CLEARING_TIME))
        }
        Request::Distances { drawing } => reply::ok(distances::heat_map(&drawing, control)?),
        Request::Marks { fields } => reply::ok(marks(&fields)?),
        Request::Axes { frame, size } => reply::ok(places::axes(frame, size)?),
        Request::CellAt { frame, size, point } => reply::ok(places::cell_at(frame, size, point)?),
        Request::Save { drawing, what } => reply::ok(saving::save(&drawing, what, control)?),
    }
}

fn route(drawing: &Drawing, control: &Control) -> Reply {
    let (map, mut options) = drawing.question()?;
    options.waypoints = true;
    let planner = Planner::new(&map, &options)?;
    let answer = &planner.travel(&Trip::default(), control)?;
    let safe = (!options.clear).then(|| {
        let safe = planner.field().safe_cells();
        let words = (0..safe.size().height).flat_map(|row| safe.row_words(row));
        Bytes(words.flat_map(|word| word.to_le_bytes()).collect())
    });
    reply::ok(Routed { answer, goal: answer.goal, summary: answer.to_string(), safe })
}

fn marks(fields: &[Drawing]) -> Result<String, Failure> {
    fields.iter().map(|drawing| Ok(drawing.to_map()?.field().to_string())).collect()
}
