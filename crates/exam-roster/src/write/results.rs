//! The two tables that are written: everybody's seat, and each hall's capacity.

use std::borrow::Cow;
use std::io::{self, Write};

use super::sheet::Sheet;
use crate::table::header_key;
use crate::{Assignment, Capacity, Hall, Previous};

impl Assignment<'_> {
    /// Writes every column of the roster, then `room`, `seat` and perhaps `version`, as UTF-8.
    ///
    /// Those of the three that the roster has are filled in where they stand. A cell that could
    /// run as a formula gets an apostrophe in front.
    pub fn write_csv(&self, output: impl Write) -> io::Result<()> {
        self.sheet().write_csv(output)
    }

    /// Writes the CSV after a byte order mark, by which Excel knows that it is UTF-8.
    pub fn write_excel_csv(&self, output: impl Write) -> io::Result<()> {
        self.sheet().write_excel_csv(output)
    }

    /// Writes the same table as a workbook in which every cell is text.
    pub fn write_xlsx(&self, output: impl Write) -> io::Result<()> {
        self.sheet().write_xlsx(output)
    }

    /// The first column of `previous` that the table of this result lacks, and that writing over
    /// it would therefore lose.
    pub fn dropped_column<'p>(&self, previous: &'p Previous) -> Option<&'p str> {
        let kept: Vec<String> = self.header().0.iter().map(|header| header_key(header)).collect();
        previous
            .0
            .headers
            .iter()
            .map(String::as_str)
            .find(|header| !kept.contains(&header_key(header)))
    }

    /// The header, and the columns of the room, the seat and the version.
    fn header(&self) -> (Vec<Cow<'_, str>>, [Option<usize>; 3]) {
        let mut header: Vec<Cow<str>> = self.roster.headers.iter().map(Cow::from).collect();
        let mut column = |existing: Option<usize>, name: &'static str| {
            existing.or_else(|| {
                header.push(name.into());
                Some(header.len() - 1)
            })
        };
        let known = self.roster.columns;
        let (room, seat) = (column(known.room, "room"), column(known.seat, "seat"));
        let version = self.versions.as_ref().and_then(|_| column(known.version, "version"));
        (header, [room, seat, version])
    }

    fn sheet(&self) -> Sheet<'_> {
        let (header, columns) = self.header();
        let width = header.len();
        let rows = self.roster.table.rows.iter().enumerate().map(|(student, row)| {
            let mut cells: Vec<Cow<str>> =
                (0..width).map(|column| row.cell(column).into()).collect();
            if let Some(placement) = self.placement(student) {
                let version = placement.version.unwrap_or_default().to_string();
                let values =
                    [placement.hall.name().into(), placement.seat.label().into(), version.into()];
                for (column, value) in columns.into_iter().flatten().zip(values) {
                    cells[column] = value;
                }
            }
            cells
        });
        Sheet { name: "Seats", rows: std::iter::once(header).chain(rows).collect() }
    }
}

/// The table `room,seats,students`: each hall's open seats, and how many students they hold.
#[derive(Clone, Copy, Debug)]
pub struct CapacityTable<'a> {
    halls: &'a [Hall],
    capacities: &'a [Capacity],
}

impl<'a> CapacityTable<'a> {
    /// The table for `halls` and their [capacities](crate::Planner::capacities), or `None` if
    /// there is not one capacity for each hall.
    pub fn new(halls: &'a [Hall], capacities: &'a [Capacity]) -> Option<Self> {
        (halls.len() == capacities.len()).then_some(Self { halls, capacities })
    }

    /// Writes the table as UTF-8 CSV.
    pub fn write_csv(&self, output: impl Write) -> io::Result<()> {
        self.sheet().write_csv(output)
    }

    /// Writes the CSV after a byte order mark, by which Excel knows that it is UTF-8.
    pub fn write_excel_csv(&self, output: impl Write) -> io::Result<()> {
        self.sheet().write_excel_csv(output)
    }

    /// Writes the table as a workbook.
    pub fn write_xlsx(&self, output: impl Write) -> io::Result<()> {
        self.sheet().write_xlsx(output)
    }

    fn sheet(&self) -> Sheet<'a> {
        let header = vec!["room".into(), "seats".into(), "students".into()];
        let rows = self.halls.iter().zip(self.capacities).map(|(hall, capacity)| {
            vec![
                hall.name().into(),
                hall.open_seats().count().to_string().into(),
                capacity.students.to_string().into(),
            ]
        });
        Sheet { name: "Capacity", rows: std::iter::once(header).chain(rows).collect() }
    }
}
