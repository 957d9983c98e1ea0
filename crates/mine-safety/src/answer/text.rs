//! An answer in words.

use std::fmt::{self, Display};
use std::io::{self, Write};

use grid_core::Point;
use grid_core::text::wording::{counted, listed_with};

use super::{Blocked, Culprit, RouteAnswer};
use crate::{Clearing, End, Stopped};

impl Display for RouteAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.headline(usize::MAX).fmt(f)
    }
}

/// "2 mines at 1,3 and 1,7", or "nothing". A long list ends in a count.
impl Display for Clearing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.mines[..] {
            [] => f.write_str("nothing"),
            mines => write!(f, "{} at {}", counted(mines.len(), "mine"), listed(mines)),
        }
    }
}

impl Clearing {
    /// Why fewer mines might do, and what is known, unless the clearing is proved.
    pub fn doubt(&self) -> Option<String> {
        if self.is_proved() {
            return None;
        }
        let cause = match self.stopped {
            Some(Stopped::TimedOut) => "not proved within the time limit",
            Some(_) => "not proved before the search was cancelled",
            None => "not proved, as the zones touch in too many ways to be searched",
        };
        let (mines, bound) = (counted(self.mines.len(), "mine"), self.lower_bound);
        Some(format!("{cause}: clearing {mines} opens a route, and the lower bound is {bound}"))
    }
}

impl Blocked {
    /// "the goal is cut off by the mine at 2,3". It names the mines of a wall only if there are
    /// `most` or fewer.
    pub(super) fn cause(&self, has_several_goals: bool, most: usize) -> impl Display {
        fmt::from_fn(move |f| {
            let Self { unsafe_end, mines, end, cell, culprit } = self;
            match end {
                End::Stop => write!(f, "the stop at {cell} is ")?,
                End::Goal if has_several_goals => {
                    write!(f, "no goal can be reached, and the one at {cell} is ")?;
                }
                _ => write!(f, "the {end} is ")?,
            }
            if mines.is_empty() {
                return f.write_str("too close to the edge of the map");
            }
            let relation = match culprit {
                _ if unsafe_end.is_none() => "cut off by",
                _ if mines.contains(cell) => "on",
                Culprit::Obstacles => "too close to",
                _ => "in the zone of",
            };
            let wall = match culprit {
                Culprit::Mixed => format!("{} mines and obstacles", mines.len()),
                _ => counted(mines.len(), culprit.noun()),
            };
            match mines[..] {
                [mine] => write!(f, "{relation} the {} at {mine}", culprit.noun()),
                _ if mines.len() > most => write!(f, "{relation} a wall of {wall}"),
                _ => write!(f, "{relation} a wall of {wall} at {}", listed(mines)),
            }
        })
    }
}

impl RouteAnswer {
    /// The length or the reason. It names the mines of a wall only if there are `most` or fewer.
    pub(crate) fn headline(&self, most: usize) -> impl Display {
        fmt::from_fn(move |f| match (&self.blocked, &self.route) {
            (Some(blocked), _) => {
                write!(f, "no route: {}", blocked.cause(!self.other_goals.is_empty(), most))
            }
            (None, route) => route.iter().try_for_each(|route| route.shown_length().fmt(f)),
        })
    }

    /// Writes the length or the reason, and then a line for each thing that it leaves out: the
    /// goal that was chosen, the mines to clear, the nearest cell, the cost, the metres and the
    /// waypoints.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_text(&self, mut output: impl Write) -> io::Result<()> {
        let details: String = self.details().into_iter().map(|line| line + "\n").collect();
        output.write_all(format!("{self}\n{details}").as_bytes())
    }

    /// What a table of waypoints has no place for: why the goal is not reached, or the mines that
    /// lie on the route.
    pub fn caveat(&self) -> Option<String> {
        if !self.reaches_goal() {
            return Some(self.to_string());
        }
        let clearing = self.clearing.as_ref().filter(|clearing| !clearing.mines.is_empty())?;
        Some(format!("first clear {clearing}"))
    }

    fn details(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let Some(route) = &self.route else { return lines };
        if self.reaches_goal() && !self.other_goals.is_empty() {
            lines.push(format!("goal: {}", self.goal));
        }
        lines.extend(self.clearing.as_ref().map(|clearing| format!("clear: {clearing}")));
        lines.extend(
            self.reached.map(|cell| format!("reached: {cell}, after {}", route.shown_length())),
        );
        lines.extend(route.cost().map(|cost| format!("cost: {cost:.8}")));
        lines.extend(self.metres().map(|metres| format!("metres: {metres:.8}")));
        if self.style.lists_waypoints {
            let points: Vec<_> = route.waypoints().iter().map(ToString::to_string).collect();
            lines.push(format!("waypoints: {}", points.join("; ")));
            let positions = route.waypoints().iter().filter_map(|&point| self.position(point));
            let positions: Vec<_> = positions.map(|[x, y]| format!("{x},{y}")).collect();
            if !positions.is_empty() {
                lines.push(format!("waypoints as x,y: {}", positions.join("; ")));
            }
        }
        lines
    }
}

/// "1,1; 2,4 and 3,7". Each cell has a comma of its own, so semicolons go between them.
fn listed(cells: &[Point]) -> String {
    listed_with(cells, "; ", "and")
}
