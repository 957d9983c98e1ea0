//! The students' page: a sealed look-up, or on request a list that can be posted. Both are built
//! from the [`Directory`], which has nothing of a private room, so nothing else can reach them.

mod directory;
mod list;
mod maps;
mod sealed;

use std::io;

use self::directory::Directory;
use super::options::Lookup;
use super::period::Period;

pub(super) fn render(period: &Period) -> io::Result<String> {
    let head = period.letterhead();
    let title = period.words.fill("students-title").with("title", &head.title).to_string();
    let directory = Directory::new(period);
    match period.lookup {
        Lookup::SealedId => sealed::render(period, &title, head, &directory),
        Lookup::IdEnding(digits) => list::render(period, &title, head, directory, Some(digits)),
        Lookup::Name => list::render(period, &title, head, directory, None),
    }
}
