//! The files that the part saves. `puzzles route` reads that of the field.

use mine_safety::formats::write_saved_field;
use mine_safety::{Control, Picture, PictureFormat, Planner, RouteAnswer, Trip};
use serde::{Deserialize, Serialize};

use super::drawing::Drawing;
use crate::bytes::NamedFile;
use crate::reply::Failure;

/// The page's limit on a map. It has room for a cost of 17 digits on each cell of the largest field.
const LARGEST_OPENED: usize = 128 << 20;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum What {
    Picture,
    Waypoints,
    Field,
}

#[derive(Serialize)]
pub(super) struct Saved {
    file: NamedFile,
    /// What the file has no place for, and its user must know.
    caveat: Option<String>,
}

pub(super) fn save(drawing: &Drawing, what: What, control: &Control) -> Result<Saved, Failure> {
    let whole = |name, bytes| Saved { file: NamedFile::new(name, bytes), caveat: None };
    let (map, options) = drawing.question()?;
    // Neither the page nor the command would open a field with such settings.
    options.check().map_err(|error| Failure::new(format!("nothing was saved, since {error}")))?;
    if let What::Field = what {
        let mut bytes = Vec::new();
        write_saved_field(&drawing.to_map()?, &drawing.options, &mut bytes)?;
        let caveat = (bytes.len() > LARGEST_OPENED)
            .then(|| "it is too large for this page to open, but `puzzles route` reads it".into());
        return Ok(Saved { caveat, ..whole("field.json", bytes) });
    }
    let planner = Planner::new(&map, &options)?;
    let answer = planner.travel(&Trip::default(), control)?;
    if let What::Waypoints = what {
        return waypoints(&answer);
    }
    let mut picture = Picture::new();
    picture.add_answer(1, &planner, &answer)?;
    Ok(whole("route.png", picture.render(PictureFormat::Png)?))
}

/// A table outlives any message, so its name says if it does not lead to the goal.
fn waypoints(answer: &RouteAnswer) -> Result<Saved, Failure> {
    if answer.route.is_none() {
        return Err(Failure::new(answer.to_string()));
    }
    let mut bytes = Vec::new();
    answer.write_csv(1, &mut bytes)?;
    let caveat = answer
        .reached
        .map(|cell| format!("the waypoints stop at {cell}, short of the goal at {}", answer.goal));
    let name = if caveat.is_some() { "waypoints-short-of-the-goal.csv" } else { "waypoints.csv" };
    Ok(Saved { file: NamedFile::new(name, bytes), caveat })
}
