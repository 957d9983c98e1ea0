//! The library's errors and dead ends, with the file and the flag that they concern.

use anyhow::anyhow;
use grid_core::text::{Excerpt, Fault};
use mine_safety::formats::{ArrayError, LegendError, MapError, MapNote, SavedFieldError};
use mine_safety::{Advice, End, EndError, Map, ParseError, Point, RouteError, TextError};

use crate::diagnostic;
use crate::puzzle::Puzzle;

const OTHER_VALUES: &str = "list the values of open ground with --open or those of obstacles with \
                            --wall, or give a file of costs as --costs FILE";

pub(super) fn unreadable(error: MapError, file: &str) -> anyhow::Error {
    let flag = match error {
        MapError::Text(TextError::Parse(mut error)) => {
            let hints: Vec<_> = about_ground(&error).into_iter().chain(error.hint.take()).collect();
            error.hint = Some(hints.join("; ")).filter(|hint| !hint.is_empty());
            return diagnostic::in_file(TextError::Parse(error), file, Puzzle::Mines);
        }
        MapError::Text(error) => return diagnostic::in_file(error, file, Puzzle::Mines),
        MapError::Mine(error) => return error.into(),
        MapError::Terrain(error) => return anyhow!("invalid --terrain: {error}"),
        MapError::Array(ArrayError::Value(..)) => {
            return anyhow!("{file}: {error}; {OTHER_VALUES}");
        }
        MapError::Legend(LegendError::Inverted) => "; leave out --invert",
        MapError::Legend(error) => return anyhow!("invalid --wall or --open: {error}"),
        MapError::NoLegend(_) => "; leave out --wall and --open",
        MapError::NoTerrain(_) => "; leave out --terrain, or give --costs FILE",
        MapError::NotInvertible(_) => "; leave out --invert",
        MapError::NoUnknownCells(_) => "; leave out --unknown",
        MapError::Saved(SavedFieldError::Exam) => "; open it with `puzzles assign --keep`",
        _ => "",
    };
    anyhow!("{file}: {error}{flag}")
}

/// How a text map that was drawn with other characters can be read.
fn about_ground(error: &ParseError) -> Option<String> {
    const MAZE: &str = "for a maze or a tile map, name its walls, as in --wall '#'";
    let Excerpt { before, after, .. } = &error.excerpt;
    let row = format!("{before}{after}");
    let has_wall_and_space = row.contains('#') && row.trim().contains(' ');
    Some(match error.fault {
        Fault::UnknownSymbol(_) => "add it to --open or to --wall".into(),
        Fault::UnknownValue => OTHER_VALUES.into(),
        Fault::SeveralTokens => MAZE.into(),
        Fault::ShortRow(_) | Fault::LongRow(_) if has_wall_and_space => MAZE.into(),
        Fault::Character(symbol @ ('~' | '=' | '^' | '%' | '@' | 'A'..='Z')) => format!(
            "{MAZE}; to make it a cell of a minefield, add --terrain '{symbol}=COST' or --mine '{symbol}=RADIUS'"
        ),
        Fault::Character('+' | '-' | '|' | '\u{2500}'..='\u{2b1c}') => MAZE.into(),
        _ => return None,
    })
}

/// A note on how a whole map was read, with the flag that reads it otherwise.
pub(super) fn about_reading(note: MapNote) -> Option<String> {
    let hint = match note {
        MapNote::Text(_) => return None,
        MapNote::OnesAreObstacles => "; --invert swaps them",
        MapNote::StarsAreOpen => "; --mine '*=1' makes it one",
        _ => "",
    };
    Some(format!("{note}{hint}"))
}

/// The flag that the user may have left out.
pub(super) fn advised(advice: Advice) -> &'static str {
    match advice {
        Advice::UnknownCells => {
            "cells that the map leaves unknown (`?`) are in the way; --unknown open lets a route cross them"
        }
        Advice::Maze => {
            "each `#` is a mine that endangers the cells within 2; if they are the walls of a maze, add --wall '#'"
        }
        Advice::Clearance => {
            "cells are named as ROW,COL, and the clearance widens each of them; a smaller --clearance may open a way"
        }
    }
}

/// Leaves a failure to write as it is, so that a closed pipe is still known for one.
pub(super) fn refused(error: RouteError) -> anyhow::Error {
    let hint = match error {
        RouteError::Write(error) => return error.into(),
        RouteError::AnyAngleWithFourMoves => "; leave out --moves 4 or --any-angle",
        RouteError::AnyAngleWithCosts => {
            "; a ROS map has costs unless its mode is trinary, so leave out --any-angle"
        }
        _ => "",
    };
    anyhow!("{error}{hint}")
}

/// The same for a search of `map`, on which an end may be misplaced.
pub(super) fn refused_on(error: RouteError, map: &Map) -> anyhow::Error {
    match error {
        RouteError::End(error) => misplaced(error, map),
        error => refused(error),
    }
}

fn misplaced(error: EndError, map: &Map) -> anyhow::Error {
    let hint = match error {
        EndError::Missing(end) if map.frame().is_some() => {
            format!("; give {0}-xy X,Y or {0} ROW,COL", flag(end))
        }
        EndError::Missing(end) => {
            format!("; give {} ROW,COL, or write `{}` on a minefield", flag(end), end.symbol())
        }
        EndError::Doubled(end, ..) => format!("; remove one, or give {} ROW,COL", flag(end)),
        EndError::OffField(_, cell, size) if size.contains(Point::new(cell.col, cell.row)) => {
            "; the row comes before the column".into()
        }
        _ => String::new(),
    };
    anyhow!("{error}{hint}")
}

pub(super) fn flag(end: End) -> &'static str {
    match end {
        End::Start => "--from",
        End::Stop => "--via",
        End::Goal => "--to",
    }
}
