//! A seating as text.

use std::io::{self, Write};
use std::str::FromStr;

use grid_core::text::{UnknownName, parse_choice};
use grid_core::{Point, Size};

use crate::room::Room;
use crate::seating::{Detail, Seating};

/// The ways to write a [`Seating`] as text. Their names are `text`, `codejam`, `plan` and `json`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// The count alone.
    #[default]
    Text,
    /// `Case #1: 4`.
    CodeJam,
    /// The count, then the room with `o` on each taken seat.
    Plan,
    /// One JSON object with the count, the bound, the plan and the proof.
    Json,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Text, Self::CodeJam, Self::Plan, Self::Json];

    pub(crate) fn detail(self) -> Detail {
        match self {
            Self::Text | Self::CodeJam => Detail::Count,
            Self::Plan => Detail::Plan,
            Self::Json => Detail::Proof,
        }
    }

    /// Writes `seating`, the result for `room`, as case number `case`. `output` should be buffered.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write(
        self,
        case: u64,
        room: &Room,
        seating: &Seating,
        output: &mut impl Write,
    ) -> io::Result<()> {
        match self {
            Self::Text | Self::CodeJam => self.write_count(case, seating.students, output),
            Self::Plan => {
                write_number(seating.students, b"\n", output)?;
                write_rows(room, seating, b"\n", output)?;
                output.write_all(b"\n")
            }
            Self::Json => write_json(case, room, seating, output),
        }
    }

    /// Writes the line of a format that shows only the count.
    #[inline]
    pub(crate) fn write_count(
        self,
        case: u64,
        students: usize,
        output: &mut impl Write,
    ) -> io::Result<()> {
        if self == Self::CodeJam {
            output.write_all(b"Case #")?;
            output.write_all(itoa::Buffer::new().format(case).as_bytes())?;
            output.write_all(b": ")?;
        }
        write_number(students, b"\n", output)
    }
}

impl FromStr for Format {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        parse_choice(text, "a format", Self::ALL)
    }
}

fn write_number(number: usize, end: &[u8], output: &mut impl Write) -> io::Result<()> {
    output.write_all(itoa::Buffer::new().format(number).as_bytes())?;
    output.write_all(end)
}

fn write_rows(
    room: &Room,
    seating: &Seating,
    separator: &[u8],
    output: &mut impl Write,
) -> io::Result<()> {
    let Size { height, width } = room.size();
    // A table has no branch for the processor to mispredict.
    let symbol = |cell| {
        [b"x.", b"oo"][usize::from(seating.plan.get(cell))][usize::from(room.seats().get(cell))]
    };
    let mut line = Vec::new();
    for row in 0..height {
        line.extend_from_slice(if row == 0 { b"" } else { separator });
        line.extend((0..width).map(|col| symbol(Point::new(row, col))));
        output.write_all(&line)?;
        line.clear();
    }
    Ok(())
}

/// Written by hand because a proof can have millions of groups, and nothing in it needs escaping.
fn write_json(
    case: u64,
    room: &Room,
    seating: &Seating,
    output: &mut impl Write,
) -> io::Result<()> {
    let (Size { height, width }, seats) = (room.size(), room.seats().count());
    let Seating { students, upper_bound, .. } = seating;
    write!(output, r#"{{"case":{case},"height":{height},"width":{width},"seats":{seats},"#)?;
    write!(output, r#""students":{students},"upper_bound":{upper_bound},"plan":[""#)?;
    write_rows(room, seating, br#"",""#, output)?;
    let Some(groups) = seating.proof() else {
        return output.write_all(b"\"],\"proof\":null}\n");
    };
    output.write_all(br#""],"proof":["#)?;
    for (index, group) in groups.enumerate() {
        output.write_all(if index == 0 { b"[" } else { b",[" })?;
        for (index, seat) in group.enumerate() {
            output.write_all(if index == 0 { b"[" } else { b",[" })?;
            write_number(seat.row + 1, b",", output)?;
            write_number(seat.col + 1, b"]", output)?;
        }
        output.write_all(b"]")?;
    }
    output.write_all(b"]}\n")
}
