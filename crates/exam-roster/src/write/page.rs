//! The printable page. The template is handed only what it may show, so that a page without names
//! cannot leak one through an attribute, a tooltip or the order of a list.

use std::collections::BTreeSet;
use std::io::{self, Write};

use askama::Template;

use super::chart::{Chart, Frame, Text};
use super::collation::sort_key;
use crate::hall::{BROKEN, RESERVED};
use crate::solve::Spot;
use crate::{Assignment, Hall, Roster, Seat};

/// Whether a page shows names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Names {
    /// Names, IDs and needs.
    #[default]
    Shown,
    /// IDs only, which is fit for posting on the door.
    Hidden,
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    rooms: Vec<RoomView<'a>>,
    door_list: Vec<Entry<'a>>,
    has_names: bool,
    has_ids: bool,
    has_needs: bool,
    has_versions: bool,
    seed: u64,
}

struct RoomView<'a> {
    name: &'a str,
    chart: Chart,
    seats: Vec<SeatView>,
    /// The uses that occur in this room.
    legend: BTreeSet<Use>,
    /// Students and spare seats, in seat order.
    entries: Vec<Entry<'a>>,
    students: usize,
    copying_pairs: Vec<[&'a str; 2]>,
}

struct SeatView {
    key: String,
    usage: Use,
    frame: Frame,
    lines: Vec<Text>,
    tooltip: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Taken,
    Copying,
    Spare,
    Empty,
    Reserved,
    Broken,
}

impl Use {
    /// The class in the style sheet, and the words in the legend.
    fn words(&self) -> (&'static str, &'static str) {
        match self {
            Self::Taken => ("taken", "taken"),
            Self::Copying => ("copying", "can copy"),
            Self::Spare => ("spare", "spare, for latecomers"),
            Self::Empty => ("empty", "stays empty"),
            Self::Reserved => ("reserved", "reserved"),
            Self::Broken => ("broken", "broken"),
        }
    }
}

/// A line of a list.
#[derive(Clone, Default)]
struct Entry<'a> {
    /// The element of the seat on its chart.
    key: String,
    name: &'a str,
    id: &'a str,
    needs: String,
    room: &'a str,
    seat: &'a str,
    version: String,
    is_spare: bool,
}

impl Roster {
    /// Whether students can find themselves on a page without names: there are IDs, and they are
    /// not names or e-mail addresses.
    pub fn can_hide_names(&self) -> bool {
        let columns = self.columns;
        let has_ids = self.students().iter().any(|student| student.id().is_some());
        has_ids && !columns.ids_are_logins && columns.id != columns.name
    }
}

impl<'a> Assignment<'a> {
    /// Writes one self-contained page: a search box, a chart of each hall, an alphabetical door
    /// list, and a list for each hall's proctor in seat order.
    pub fn write_html(&self, mut output: impl Write, names: Names) -> io::Result<()> {
        let entries: Vec<Entry> =
            (0..self.spots.len()).map(|student| self.entry(student, names)).collect();
        let (taken, pairs) = (self.in_seat_order(), self.copying_pairs());
        let rooms = self.halls.iter().enumerate().map(|(index, hall)| {
            let own = pairs.iter().filter(|[first, _]| std::ptr::eq(first.hall, hall));
            self.room(
                index,
                &taken,
                &entries,
                own.map(|pair| pair.map(|placement| placement.seat.label())).collect(),
            )
        });
        let mut page = Page {
            rooms: rooms.collect(),
            has_names: entries.iter().any(|entry| !entry.name.is_empty()),
            has_ids: entries.iter().any(|entry| !entry.id.is_empty()),
            has_needs: entries.iter().any(|entry| !entry.needs.is_empty()),
            has_versions: self.versions.is_some(),
            door_list: entries,
            seed: self.seed,
        };
        page.door_list.sort_by_cached_key(|entry| {
            (sort_key(entry.name), sort_key(entry.id), entry.key.clone())
        });
        output.write_all(page.render().map_err(io::Error::other)?.as_bytes())
    }

    fn entry(&self, index: usize, names: Names) -> Entry<'a> {
        let student = &self.roster.students()[index];
        let mut entry = Entry { seat: "no seat", ..Entry::default() };
        if names == Names::Shown || self.roster.can_hide_names() {
            entry.id = student.id().unwrap_or_default();
        }
        if names == Names::Shown {
            (entry.name, entry.needs) =
                (student.name().unwrap_or_default(), student.needs().join(", "));
        }
        if let Some((spot, placement)) = self.spots[index].zip(self.placement(index)) {
            (entry.key, entry.room, entry.seat) =
                (key(spot), placement.hall.name(), placement.seat.label());
            entry.version =
                placement.version.map(|version| version.to_string()).unwrap_or_default();
        }
        entry
    }

    fn room(
        &self,
        index: usize,
        taken: &[(Spot, usize)],
        entries: &[Entry<'a>],
        copying_pairs: Vec<[&'a str; 2]>,
    ) -> RoomView<'a> {
        let hall: &Hall = &self.halls[index];
        let chart = Chart::new(hall);
        let copying: BTreeSet<&str> = copying_pairs.iter().flatten().copied().collect();
        let (mut seats, mut listed) = (Vec::new(), Vec::new());
        for seat in hall.seats() {
            let spot = Spot { hall: index, at: seat.position() };
            let entry = taken
                .binary_search_by_key(&spot, |&(spot, _)| spot)
                .ok()
                .map(|at| &entries[taken[at].1]);
            let usage = match entry {
                Some(_) if copying.contains(seat.label()) => Use::Copying,
                Some(_) => Use::Taken,
                None if self.spares.binary_search(&spot).is_ok() => Use::Spare,
                None if seat.has(BROKEN) => Use::Broken,
                None if seat.has(RESERVED) => Use::Reserved,
                None => Use::Empty,
            };
            listed.extend(entry.cloned());
            if usage == Use::Spare {
                listed.push(Entry { seat: seat.label(), is_spare: true, ..Entry::default() });
            }
            seats.push(seat_view(&chart, seat, spot, usage, entry));
        }
        RoomView {
            name: hall.name(),
            chart,
            legend: seats.iter().map(|seat| seat.usage).collect(),
            seats,
            students: listed.iter().filter(|entry| !entry.is_spare).count(),
            entries: listed,
            copying_pairs,
        }
    }
}

fn seat_view(
    chart: &Chart,
    seat: &Seat,
    spot: Spot,
    usage: Use,
    entry: Option<&Entry>,
) -> SeatView {
    let who = entry.map(|entry| if entry.name.is_empty() { entry.id } else { entry.name });
    let version =
        entry.filter(|entry| !entry.version.is_empty()).map(|entry| format!("v{}", entry.version));
    let mark = if usage == Use::Spare { Some("spare") } else { version.as_deref() };
    let tags = if seat.tags().is_empty() {
        String::new()
    } else {
        format!(" ({})", seat.tags().join(", "))
    };
    SeatView {
        key: key(spot),
        usage,
        frame: chart.frame(seat),
        lines: chart.lines(seat, mark, who.filter(|who| !who.is_empty())),
        tooltip: format!("{}{tags}: {}", seat.label(), who.unwrap_or(usage.words().1)),
    }
}

fn key(spot: Spot) -> String {
    format!("s{}-{}-{}", spot.hall, spot.at.row, spot.at.col)
}
