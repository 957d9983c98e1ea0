//! A crossing as a sentence, as a marked field with the route on it, and as JSON.

use std::fmt;
use std::io::{self, BufWriter, Write};

use grid_core::Point;

use super::{Crossing, End, Outcome};
use crate::{Field, Mines};

impl Crossing {
    /// The character that draws a route: `+`, or `.` if `+` is one of the mines.
    #[doc(hidden)]
    pub fn path_symbol(kinds: &Mines) -> char {
        if kinds.radius('+').is_some() { '.' } else { '+' }
    }

    /// Writes the marked `field`, with the route and its ends drawn on all cells but the mines.
    pub fn write_field(&self, field: &Field, mut output: impl Write) -> io::Result<()> {
        let path = self.path().iter().map(|&cell| (cell, Self::path_symbol(field.kinds())));
        let ends = [(self.start, End::Start.symbol()), (self.goal, End::Goal.symbol())];
        let mut marks: Vec<_> = ends.into_iter().chain(path).collect();
        marks.retain(|&(cell, _)| field.size().contains(cell) && field.mine_at(cell).is_none());
        marks.sort_by_key(|&(cell, _)| cell);
        marks.dedup_by_key(|&mut (cell, _)| cell);
        let mut marks = marks.into_iter().peekable();
        field.try_for_each_row(|row, line| {
            while let Some((cell, symbol)) = marks.next_if(|(cell, _)| cell.row == row) {
                line[cell.col] = symbol as u8;
            }
            line.push(b'\n');
            output.write_all(line)
        })
    }

    /// Writes one line of JSON: `case` and `length`, then `path`, or `reason` and `mines`.
    pub fn write_json(&self, case: u64, output: impl Write) -> io::Result<()> {
        let mut output = BufWriter::new(output);
        let blocked = |reason| format!(r#"null,"reason":"{reason}","mines""#);
        let (middle, cells) = match &self.outcome {
            Outcome::Route { length, path } => (format!(r#"{length},"path""#), &path[..]),
            Outcome::Unsafe { end, .. } => (blocked(format!("{end}_unsafe")), self.culprits()),
            Outcome::CutOff { mines } => (blocked("cut_off".into()), &mines[..]),
        };
        write!(output, r#"{{"case":{case},"length":{middle}:"#)?;
        let pairs = cells.iter().map(|cell| [cell.row + 1, cell.col + 1]);
        serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut output), pairs)?;
        // Unlike a flush, this leaves it to the caller when the bytes go out.
        output.into_inner()?.write_all(b"}\n")
    }

    /// The length or the reason, naming the mines of a wall only if there are `most` or fewer.
    pub(crate) fn summary(&self, most: usize) -> impl fmt::Display {
        let noun = if self.is_on_map { "obstacle" } else { "mine" };
        fmt::from_fn(move |f| match &self.outcome {
            Outcome::Route { length, .. } => write!(f, "{length}"),
            Outcome::Unsafe { end, mine } => {
                let cell = if *end == End::Start { self.start } else { self.goal };
                let relation = if cell == *mine { "on" } else { "in the zone of" };
                write!(f, "no route: the {end} is {relation} the {noun} at {mine}")
            }
            Outcome::CutOff { mines } => {
                write!(f, "no route: the goal is cut off by ")?;
                match &mines[..] {
                    [mine] => write!(f, "the {noun} at {mine}"),
                    _ if mines.len() > most => write!(f, "a wall of {} {noun}s", mines.len()),
                    _ => write!(f, "a wall of {} {noun}s at {}", mines.len(), listed(mines)),
                }
            }
        })
    }
}

impl fmt::Display for Crossing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary(usize::MAX).fmt(f)
    }
}

/// "1,1; 2,4 and 3,7"
fn listed(cells: &[Point]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        cells.iter().enumerate().try_for_each(|(index, cell)| match index {
            0 => write!(f, "{cell}"),
            _ if index + 1 == cells.len() => write!(f, " and {cell}"),
            _ => write!(f, "; {cell}"),
        })
    })
}
