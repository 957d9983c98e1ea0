//! An answer as JSON and as a table. Lengths have 8 decimals in both, as they have in text.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use grid_core::Point;
use serde::ser::{Error, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::{AnswerWriter, RouteAnswer};
use crate::{Length, Route, Waypoint};

impl RouteAnswer {
    /// Writes one line of JSON, which begins with the number of the `case`.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_json(&self, case: u64, output: impl Write) -> io::Result<()> {
        let mut output = AnswerWriter::new(output);
        output.write_answer(case, self)?;
        output.write_out()
    }

    /// Does the same through serde.
    pub(super) fn serialize_line(&self, case: u64, output: impl Write) -> io::Result<()> {
        let mut output = BufWriter::new(output);
        self.serialize_case(Some(case), &mut serde_json::Serializer::new(&mut output))?;
        output.write_all(b"\n")?;
        // Unlike a flush, this leaves it to the caller when the bytes go out.
        output.into_inner()?;
        Ok(())
    }

    /// Writes a line of CSV for each waypoint: `case,row,col`, and `x,y` if the map has a frame.
    /// Case 1 comes after a header.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_csv(&self, case: u64, output: impl Write) -> io::Result<()> {
        let mut output = BufWriter::new(output);
        if case == 1 {
            writeln!(output, "case,row,col{}", self.style.frame.map_or("", |_| ",x,y"))?;
        }
        for &point in self.route.iter().flat_map(Route::waypoints) {
            match self.position(point) {
                Some([x, y]) => writeln!(output, "{case},{point},{x},{y}")?,
                None => writeln!(output, "{case},{point}")?,
            }
        }
        output.into_inner()?;
        Ok(())
    }

    /// The route by steps and its length, if the JSON holds nothing else.
    pub(super) fn plain_route(&self) -> Option<(&Route, Length)> {
        let is_plain = !self.style.has_costs
            && !self.style.has_clearance
            && self.style.frame.is_none()
            && self.other_goals.is_empty()
            && self.blocked.is_none()
            && self.clearing.is_none();
        let route = self.route.as_ref().filter(|_| is_plain)?;
        Some((route, route.exact_length()?))
    }

    /// Where `point` lies in the map's frame, to 8 decimals.
    pub(crate) fn position(&self, point: Waypoint) -> Option<[f64; 2]> {
        let (frame, size) = self.style.frame?;
        // Adding 0 turns −0 into 0.
        Some(frame.position(size, point).map(|metres| (metres * 1e8).round() / 1e8 + 0.0))
    }

    fn serialize_case<S: Serializer>(
        &self,
        case: Option<u64>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let (route, mut object) = (self.route.as_ref(), serializer.serialize_map(None)?);
        let decimals = |number: f64| Number(format!("{number:.8}"));
        if let Some(case) = case {
            object.serialize_entry("case", &case)?;
        }
        object.serialize_entry("length", &route.map(|route| Number(route.shown_length())))?;
        if self.style.has_costs {
            object.serialize_entry("cost", &route.and_then(Route::cost).map(decimals))?;
        }
        if self.style.frame.is_some() {
            object.serialize_entry("metres", &self.metres().map(decimals))?;
        }
        if self.style.has_clearance {
            object.serialize_entry("min_clearance", &self.min_clearance.map(decimals))?;
        }
        if !self.other_goals.is_empty() {
            object.serialize_entry("goal", &Waypoint::from(self.goal))?;
        }
        if let Some(blocked) = &self.blocked {
            object.serialize_entry("reason", blocked.reason())?;
            if let Some(stop) = blocked.stop() {
                object.serialize_entry("stop", &Waypoint::from(stop))?;
            }
            object.serialize_entry("mines", &cells(blocked.mines.iter().copied()))?;
        }
        if let Some(reached) = self.reached {
            object.serialize_entry("reached", &Waypoint::from(reached))?;
        }
        if let Some(clearing) = &self.clearing {
            object.serialize_entry("clear", &cells(clearing.mines.iter().copied()))?;
            object.serialize_entry("lower_bound", &clearing.lower_bound)?;
        }
        match route {
            Some(route) if self.style.lists_waypoints => {
                self.serialize_path(route.waypoints().iter().copied(), &mut object)?;
            }
            Some(route) => self.serialize_path(route.cells().map(Waypoint::from), &mut object)?,
            None => {}
        }
        object.end()
    }

    fn serialize_path<M: SerializeMap>(
        &self,
        points: impl Iterator<Item = Waypoint> + Clone,
        object: &mut M,
    ) -> Result<(), M::Error> {
        object.serialize_entry("path", &List(points.clone()))?;
        if self.style.frame.is_some() {
            object.serialize_entry("path_xy", &List(points.map(|point| self.position(point))))?;
        }
        Ok(())
    }
}

/// Meant for serde_json, to which lengths go as digits so that none is lost.
impl Serialize for RouteAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize_case(None, serializer)
    }
}

/// A number that is written exactly as it displays.
struct Number<T>(T);

impl<T: Display> Serialize for Number<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?.serialize(serializer)
    }
}

/// An array that is written without first being collected.
struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

fn cells(cells: impl Iterator<Item = Point> + Clone) -> impl Serialize {
    List(cells.map(|cell| [cell.row + 1, cell.col + 1]))
}
