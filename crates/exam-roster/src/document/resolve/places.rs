//! Finds rooms and seats by the names that people wrote.

use std::cell::OnceCell;

use exam_planner::{Pin, Room, SeatId};

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::lookup::{Found, Lookup};
use crate::document::tags::says_nothing;
use crate::document::{ColumnRole, Place, Roster};
use crate::wording::{listed, quoted};

pub(in crate::document) struct Places<'a> {
    rooms: &'a [Room],
    names: Lookup<'a>,
    /// The labels of all seats, and those seats. Most rosters name none.
    labels: OnceCell<(Lookup<'a>, Vec<SeatId>)>,
    /// The first name or label that had lost its zeros, and what it was taken for.
    restored: OnceCell<(String, &'a str)>,
}

/// Why a name was not found, and in which column.
struct Miss(Kind, ColumnRole, String, Option<&'static str>);

impl<'a> Places<'a> {
    pub(in crate::document) fn new(rooms: &'a [Room]) -> Self {
        let names = Lookup::new(rooms.iter().map(|room| room.name.as_str()));
        Self { rooms, names, labels: OnceCell::new(), restored: OnceCell::new() }
    }

    /// The room with this name.
    pub(in crate::document) fn room(&self, name: &str) -> Option<usize> {
        self.find_room(name).ok().flatten()
    }

    /// The names in a list of rooms. A mark that is part of a room's name does not split it.
    pub(in crate::document) fn room_names<'t>(&self, list: &'t str) -> Vec<&'t str> {
        const MARKS: [&[char]; 3] = [&[';', '\n'], &[','], &['/', '+', '&', '|']];
        let mut names = vec![list.trim()];
        for marks in MARKS {
            let split = |name: &'t str| match self.room(name) {
                Some(_) => vec![name],
                None => name.split(marks).map(str::trim).filter(|own| !own.is_empty()).collect(),
            };
            names = names.into_iter().flat_map(split).collect();
        }
        let split_words = |name: &'t str| {
            let are_rooms = name.split_whitespace().all(|word| self.room(word).is_some());
            if are_rooms && self.room(name).is_none() {
                name.split_whitespace().collect()
            } else {
                vec![name]
            }
        };
        names.into_iter().flat_map(split_words).collect()
    }

    /// The seat of `place`, unless it is gone.
    pub(in crate::document) fn seat(&self, place: &Place) -> Option<SeatId> {
        let room = self.find_room(&place.room).ok()?;
        self.find_seat(&place.seat, room).ok()?
    }

    /// What the `room` and `seat` cells of a row name. `room` stands in for the first if given.
    pub(in crate::document) fn in_row(
        &self,
        roster: &Roster,
        row: usize,
        room: Option<&str>,
    ) -> Result<Option<Pin>, Diagnostic> {
        let room = room.unwrap_or(roster.get(row, ColumnRole::Room));
        let found = self.find_room(room).and_then(|room| {
            let seat = self.find_seat(roster.get(row, ColumnRole::Seat), room)?;
            Ok(seat.map(Pin::Seat).or(room.map(Pin::Room)))
        });
        found.map_err(|Miss(kind, role, message, hint)| {
            let error = roster.error(kind, row, role, message);
            let is_from_before = roster.is_carried(row, role);
            match hint {
                _ if is_from_before && kind == Kind::Unknown => error.with_hint(
                    "the student is pinned there; `none` in a roster's `room` and `seat` takes the pin back",
                ),
                Some(hint) => error.with_hint(hint),
                None => error,
            }
        })
    }

    /// A note if anything in `roster` was matched without its leading zeros.
    pub(in crate::document) fn note_on_zeros(&self, roster: &Roster) -> Option<Diagnostic> {
        let (written, full) = self.restored.get()?;
        let (written, full) = (quoted(written), quoted(full));
        let text = format!("matched labels apart from leading zeros, such as {written} for {full}");
        Some(roster.note(Kind::LooseMatch, text))
    }

    fn find_room(&self, name: &str) -> Result<Option<usize>, Miss> {
        if name.is_empty() {
            return Ok(None);
        }
        let (kind, problem) = match self.names.find(name) {
            Found::Exactly(room) | Found::InAnotherCase(room) => return Ok(Some(room)),
            Found::WithoutZeros(room) => {
                self.restored.get_or_init(|| (name.into(), &self.rooms[room].name));
                return Ok(Some(room));
            }
            Found::Several(..) => (Kind::Ambiguous, "more than one room could be"),
            Found::Nothing if says_nothing(name) => return Ok(None),
            Found::Nothing => (Kind::Unknown, "no room is called"),
        };
        let mut message = format!("{problem} {}", quoted(name));
        if !self.rooms.is_empty() {
            let names = self.rooms.iter().map(|room| quoted(&room.name));
            message += &format!("; the rooms are {}", listed(names, "and"));
        }
        Err(Miss(
            kind,
            ColumnRole::Room,
            message,
            Some("a room is named after its file or its sheet"),
        ))
    }

    fn find_seat(&self, label: &str, room: Option<usize>) -> Result<Option<SeatId>, Miss> {
        if label.is_empty() {
            return Ok(None);
        }
        let rooms = self.rooms;
        let label_of = |seat: SeatId| rooms[seat.room].seats[seat.seat].label.as_str();
        let (labels, seats) = self.labels.get_or_init(|| {
            let in_room =
                |room: usize| (0..rooms[room].seats.len()).map(move |at| SeatId::new(room, at));
            let seats: Vec<SeatId> = (0..rooms.len()).flat_map(in_room).collect();
            (Lookup::new(seats.iter().map(|&seat| label_of(seat))), seats)
        });
        let name_of = |room: usize| quoted(&rooms[room].name);
        let (kind, message, hint) = match labels
            .find_among(label, |at| room.is_none_or(|room| seats[at].room == room))
        {
            Found::Exactly(at) | Found::InAnotherCase(at) => return Ok(Some(seats[at])),
            Found::WithoutZeros(at) => {
                self.restored.get_or_init(|| (label.into(), label_of(seats[at])));
                return Ok(Some(seats[at]));
            }
            Found::Several(a, b) if seats[a].room != seats[b].room => {
                let (a, b) = (name_of(seats[a].room), name_of(seats[b].room));
                let message = format!("both {a} and {b} have a seat {}", quoted(label));
                (Kind::Ambiguous, message, Some("say which in a `room` column"))
            }
            Found::Several(a, b) => {
                let (a, b) = (quoted(label_of(seats[a])), quoted(label_of(seats[b])));
                (Kind::Ambiguous, format!("the seat {} could be {a} or {b}", quoted(label)), None)
            }
            Found::Nothing if says_nothing(label) => return Ok(None),
            Found::Nothing => {
                let only_room = room.or((rooms.len() == 1).then_some(0));
                let place = only_room.map_or("any room".into(), name_of);
                (Kind::Unknown, format!("there is no seat {} in {place}", quoted(label)), None)
            }
        };
        Err(Miss(kind, ColumnRole::Seat, message, hint))
    }
}
