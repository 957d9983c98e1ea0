//! The students' page: a sealed look-up, or on request a list that can be posted. Both are built
//! from [`HallMaps`] and the students outside the private rooms, so nothing else can reach them.

mod list;
mod maps;
mod sealed;

use std::io;

use self::maps::HallMaps;
use super::PageOptions;
use super::options::Lookup;
use super::seating::Seating;
use super::sheet::Letterhead;

pub(super) fn render(seating: &Seating, options: &PageOptions) -> io::Result<String> {
    let head = Letterhead::new(options, &seating.fingerprint);
    let title = format!("{}: find your seat", head.title);
    let maps = HallMaps::new(seating);
    match options.lookup_in(seating.exam) {
        Lookup::SealedId => sealed::render(seating, &title, head, maps),
        Lookup::IdEnding(digits) => list::render(seating, &title, head, maps, Some(digits)),
        Lookup::Name => list::render(seating, &title, head, maps, None),
    }
}
