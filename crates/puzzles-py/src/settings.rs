//! The keywords that say how to search.

use std::time::Duration;

use mine_safety::{Control, Moves, RouteOptions};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{invalid, refused};
use crate::keywords::Keywords;

/// How long the search for mines to clear may take, if no limit is given.
const TIME_TO_CLEAR: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    pub(crate) options: RouteOptions,
    pub(crate) time_limit: Option<Duration>,
}

impl Settings {
    /// These settings, as the `keywords` change them. Any other keyword is an error.
    pub(crate) fn with(mut self, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let (keywords, options) = (Keywords(keywords), &mut self.options);
        options.moves = moves(options.moves, &keywords)?;
        options.clearance = keywords.take("clearance")?.unwrap_or(options.clearance);
        options.margin = keywords.take_even_none("margin")?.unwrap_or(options.margin);
        options.turn_cost = keywords.take("turn_cost")?.unwrap_or(options.turn_cost);
        options.waypoints = keywords.take("waypoints")?.unwrap_or(options.waypoints);
        options.any_angle = keywords.take("any_angle")?.unwrap_or(options.any_angle);
        options.nearest = keywords.take("nearest")?.unwrap_or(options.nearest);
        options.clear = keywords.take("clear")?.unwrap_or(options.clear);
        if let Some(seconds) = keywords.take_even_none("time_limit")? {
            self.time_limit = seconds.map(time_limit).transpose()?;
        }
        keywords.finish()?;
        options.check().map_err(refused)?;
        Ok(self)
    }

    /// `control` with the time limit.
    pub(crate) fn limit(&self, control: Control) -> Control {
        match self.time_limit.or(self.options.clear.then_some(TIME_TO_CLEAR)) {
            Some(limit) => control.time_limit(limit),
            None => control,
        }
    }

    /// The keywords that give these settings, but for those that have their defaults.
    pub(crate) fn keywords(&self) -> Vec<String> {
        let options = &self.options;
        let flag = |name, is_set: bool| is_set.then(|| format!("{name}=True"));
        let number = |name, value: Option<f64>| value.map(|value| format!("{name}={value:?}"));
        let keywords = [
            (options.moves == Moves::Four).then(|| "moves=4".into()),
            flag("cut_corners", options.moves == Moves::EightCuttingCorners),
            number("clearance", Some(options.clearance).filter(|&radius| radius > 0.0)),
            number("margin", options.margin),
            number("turn_cost", Some(options.turn_cost).filter(|&cost| cost > 0.0)),
            flag("waypoints", options.waypoints),
            flag("any_angle", options.any_angle),
            flag("nearest", options.nearest),
            flag("clear", options.clear),
            number("time_limit", self.time_limit.map(|limit| limit.as_secs_f64())),
        ];
        keywords.into_iter().flatten().collect()
    }
}

fn moves(current: Moves, keywords: &Keywords<'_, '_>) -> PyResult<Moves> {
    let count: u64 = keywords.take("moves")?.unwrap_or(if current == Moves::Four { 4 } else { 8 });
    let cuts = keywords.take("cut_corners")?.unwrap_or(current == Moves::EightCuttingCorners);
    match (count, cuts) {
        (4, _) => Ok(Moves::Four),
        (8, false) => Ok(Moves::Eight),
        (8, true) => Ok(Moves::EightCuttingCorners),
        _ => Err(invalid(format_args!("invalid moves: expected 8 or 4, and not {count}"))),
    }
}

/// A positive time, capped so that it can be added to any instant.
pub(crate) fn time_limit(seconds: f64) -> PyResult<Duration> {
    if seconds > 0.0 {
        Ok(Duration::from_secs_f64(seconds.min(1e9)))
    } else {
        Err(invalid("invalid time_limit: expected a positive number of seconds"))
    }
}
