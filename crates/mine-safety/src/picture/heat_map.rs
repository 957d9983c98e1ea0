//! Distances as a picture. Only they have colour: the rest of the map is black, grey and white.

use grid_core::Point;
use grid_picture::{Colour, PictureError, Symbol};

use super::{HeatScale, Picture};
use crate::mark::{DANGEROUS, SAFE};
use crate::{Distances, End, Planner};

impl Picture {
    /// A heat map of `distances` that `planner` has measured.
    ///
    /// # Errors
    /// Unless a picture [admits](Self::admits) the map's field.
    pub fn heat_map(planner: &Planner, distances: &Distances) -> Result<Self, PictureError> {
        let (mut picture, field, start) = (Self::new(), planner.field(), distances.start());
        let mut by_mark = [picture.define_cell("no route", Colour::White, Symbol::None); 256];
        by_mark[usize::from(DANGEROUS)] =
            picture.define_cell("dangerous", Colour::Slate, Symbol::Cross);
        picture.define_mines(field, &mut by_mark);
        let badge = picture.define_end(End::Start);

        let scale = HeatScale::new(distances.values());
        let (title, bands) = match distances.caveat() {
            Some(caveat) => (format!("Distances from {start}: {caveat}"), Vec::new()),
            None => {
                let bands = picture.sheet.define_scale(unit(planner), scale.legend());
                (format!("Distances from {start}"), bands)
            }
        };
        let kind_at = |cell: Point| match (field.mark(cell), scale.band(distances.get(cell))) {
            (SAFE, Some(band)) => bands[band],
            (mark, _) => by_mark[usize::from(mark)],
        };
        picture.sheet.add(title, field.size(), kind_at)?.overlay(badge, [start]);
        Ok(picture)
    }
}

fn unit(planner: &Planner) -> String {
    match planner.map().frame() {
        _ if planner.has_costs() => "cost".into(),
        Some(frame) => format!("length in cells of {} m", frame.resolution()),
        None => "length in cells".into(),
    }
}
