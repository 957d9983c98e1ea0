//! The flags that place the start, the stops and the goals, each as a cell or in metres.

use anyhow::{Result, anyhow};
use clap::{ArgMatches, Command, FromArgMatches};
use mine_safety::{End, Map, Point, Trip};

use super::args::{ENDS, finite};
use super::hints::flag;

#[derive(clap::Args)]
#[group(id = "ends")]
struct Flags {
    /// The start, counted from 1 [default: the cell written as S]
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    #[arg(help_heading = ENDS)]
    from: Option<Place>,

    /// The goal, counted from 1; with several, the cheapest to reach is taken [default: each cell
    /// written as G]
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    #[arg(help_heading = ENDS)]
    to: Vec<Place>,

    /// A stop on the way; several are passed in the order given
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    #[arg(help_heading = ENDS)]
    via: Vec<Place>,

    /// The start in metres, in the frame of a ROS map
    #[arg(long, value_name = "X,Y", value_parser = position, allow_hyphen_values = true)]
    #[arg(conflicts_with = "from", help_heading = ENDS)]
    from_xy: Option<Place>,

    /// A goal in metres, in the frame of a ROS map (repeatable)
    #[arg(long, value_name = "X,Y", value_parser = position, allow_hyphen_values = true)]
    #[arg(help_heading = ENDS)]
    to_xy: Vec<Place>,

    /// A stop in metres, in the frame of a ROS map (repeatable)
    #[arg(long, value_name = "X,Y", value_parser = position, allow_hyphen_values = true)]
    #[arg(help_heading = ENDS)]
    via_xy: Vec<Place>,
}

/// The names by which other flags conflict with these.
pub(super) const FLAGS: [&str; 6] = ["from", "to", "via", "from_xy", "to_xy", "via_xy"];

#[derive(Clone, Copy)]
enum Place {
    Cell(Point),
    Position([f64; 2]),
}

/// What the flags say, in the order of the command line, which clap's derive does not keep between
/// two flags.
pub(super) struct Ends {
    start: Option<Place>,
    stops: Vec<Place>,
    goals: Vec<Place>,
}

impl Ends {
    /// The cells of `map` that the flags name.
    pub(super) fn trip(&self, map: &Map) -> Result<Trip> {
        let cells = |end, places: &[Place]| -> Result<_> {
            places.iter().map(|place| place.cell(map, end)).collect()
        };
        Ok(Trip {
            start: self.start.map(|place| place.cell(map, End::Start)).transpose()?,
            via: cells(End::Stop, &self.stops)?,
            goals: cells(End::Goal, &self.goals)?,
        })
    }
}

impl Place {
    fn cell(self, map: &Map, end: End) -> Result<Point> {
        let [x, y] = match self {
            Self::Cell(cell) => return Ok(cell),
            Self::Position(position) => position,
        };
        let (flag, size) = (flag(end), map.size());
        let frame =
            map.frame().ok_or_else(|| anyhow!("{flag}-xy needs a ROS map; give {flag} ROW,COL"))?;
        frame.cell_at(size, [x, y]).ok_or_else(|| {
            anyhow!("the {end} {x},{y} is off the map, which is {}", frame.extent(size))
        })
    }
}

impl clap::Args for Ends {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}

impl FromArgMatches for Ends {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let in_order = |flags: [(&str, Vec<Place>); 2]| {
            let mut given = Vec::new();
            for (flag, places) in flags {
                given.extend(matches.indices_of(flag).into_iter().flatten().zip(places));
            }
            given.sort_by_key(|&(index, _)| index);
            given.into_iter().map(|(_, place)| place).collect()
        };
        let Flags { from, to, via, from_xy, to_xy, via_xy } = Flags::from_arg_matches(matches)?;
        Ok(Self {
            start: from.or(from_xy),
            stops: in_order([("via", via), ("via_xy", via_xy)]),
            goals: in_order([("to", to), ("to_xy", to_xy)]),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn cell(text: &str) -> Result<Place, String> {
    text.parse().map(Place::Cell).map_err(|error| {
        if text.contains(['-', '.']) && position(text).is_ok() {
            format!("{error}; points in metres go with --from-xy, --to-xy and --via-xy")
        } else {
            error.to_string()
        }
    })
}

fn position(text: &str) -> Result<Place, &'static str> {
    let pair = text.split_once(',').and_then(|(x, y)| Some([finite(x)?, finite(y)?]));
    pair.map(Place::Position).ok_or("expected X,Y in metres, such as -1.5,2")
}
