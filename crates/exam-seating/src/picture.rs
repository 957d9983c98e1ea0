//! Seating plans as a picture. Students are dark, broken seats mid-toned and empty seats white, so
//! the three stay apart in grey, and where cells are too small for their symbols.

use std::io::Read;

use grid_core::text::wording::counted;
use grid_picture::{Colour, Format, Kind, KindId, PictureError, Sheet, Symbol};

use crate::batch::{BatchError, Run, Unproved};
use crate::reader::RoomReader;
use crate::room::Room;
use crate::seating::{Detail, Seating};
use crate::solver::Solver;

/// Seating plans side by side, with one legend. Needs the `picture` feature.
///
/// ```
/// # use exam_seating::{Picture, PictureFormat, Room, Solver};
/// let (room, mut picture) = ("x.x\n...".parse::<Room>()?, Picture::new());
/// picture.add(1, &room, &Solver::default().solve(&room)?)?;
/// assert!(picture.render(PictureFormat::Svg)?.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    sheet: Sheet,
    student: KindId,
    empty: KindId,
    broken: KindId,
}

impl Picture {
    /// A picture with nothing on it.
    pub fn new() -> Self {
        let mut sheet = Sheet::new();
        let student = sheet.define(Kind::cell("student", Colour::Blue, Symbol::Disc));
        let empty = sheet.define(Kind::cell("empty seat", Colour::White, Symbol::None));
        let broken = sheet.define(Kind::cell("broken seat", Colour::Orange, Symbol::Cross));
        Self { sheet, student, empty, broken }
    }

    /// Adds the room of case number `case`, with its front at the top.
    pub fn add(&mut self, case: u64, room: &Room, seating: &Seating) -> Result<(), PictureError> {
        let kind_at = |cell| match (seating.plan().get(cell), room.seats().get(cell)) {
            (true, _) => self.student,
            (false, true) => self.empty,
            (false, false) => self.broken,
        };
        self.sheet.add(title(case, room, seating), room.size(), kind_at).map(drop)
    }

    /// The bytes of the picture's file.
    pub fn render(&self, format: Format) -> Result<Vec<u8>, PictureError> {
        self.sheet.render(format)
    }
}

impl Default for Picture {
    fn default() -> Self {
        Self::new()
    }
}

fn title(case: u64, room: &Room, seating: &Seating) -> String {
    let (students, seats) =
        (counted(seating.students(), "student"), counted(room.seats().count(), "seat"));
    let standing = if seating.is_optimal() {
        format!("the most for {seats}")
    } else {
        format!("not proved: up to {} may fit in {seats}", seating.upper_bound())
    };
    format!("Case {case}: {students}\n{standing}")
}

impl Solver {
    /// Solves every room of `rooms` and adds it to `picture`. Returns the cases that are not
    /// proved. What the picture cannot take is refused before anything is solved.
    pub fn draw_all(
        &self,
        rooms: &mut RoomReader<impl Read>,
        picture: &mut Picture,
    ) -> Result<Vec<Unproved>, BatchError> {
        let mut batch = Vec::new();
        while let Some(room) = rooms.next_room()? {
            batch.push(room);
            picture.sheet.admits_all(batch.iter().map(Room::size))?;
        }
        let mut run = Run::new(self, Detail::Plan);
        run.solve(&batch, |case, room, seating| Ok(picture.add(case, room, seating)?))?;
        Ok(run.unproved)
    }
}
