//! What each student asks for, with every name resolved to a hall or a seat.

use std::collections::BTreeSet;

use super::{AssignError, Refusal, RefusalKind};
use crate::error::{InputError, InputErrorKind as Kind, Notes};
use crate::lookup::{Found, Lookup};
use crate::solve::Spot;
use crate::wording::{listed, quoted};
use crate::{Hall, Previous, Roster};

/// One wish for each student.
pub(super) struct Wishes(pub Vec<Wish>);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wish {
    pub hall: Option<usize>,
    pub fixed: Option<Fixed>,
    /// The version that a kept student already has, from 0.
    pub version: Option<usize>,
}

/// A seat that is not to be chosen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fixed {
    pub spot: Spot,
    pub is_kept: bool,
}

impl Wishes {
    pub(super) fn read(
        halls: &[Hall],
        roster: &Roster,
        previous: Option<&Previous>,
        notes: &mut Notes,
    ) -> Result<Self, AssignError> {
        check_needs(halls, roster)?;
        let mut pins = Resolver::new(halls, roster);
        let wishes = (0..roster.students().len()).map(|student| pins.wish(student));
        let mut wishes = Self(wishes.collect::<Result<_, _>>()?);
        pins.note_restored(notes);
        if let Some(previous) = previous {
            wishes.keep(halls, roster, previous, notes)?;
        }
        Ok(wishes)
    }

    fn keep(
        &mut self,
        halls: &[Hall],
        roster: &Roster,
        previous: &Previous,
        notes: &mut Notes,
    ) -> Result<(), AssignError> {
        let earlier = &previous.0;
        let mut resolver = Resolver::new(halls, earlier);
        resolver.follow_renamed_hall(notes);
        let mut disagreement = None;
        for (student, row) in previous.rows_for(roster, notes)?.into_iter().enumerate() {
            let Some(row) = row else { continue };
            let Some(Fixed { spot, .. }) = resolver.wish(row)?.fixed else { continue };
            let wish = &mut self.0[student];
            if wish.hall.is_some_and(|hall| hall != spot.hall)
                || wish.fixed.is_some_and(|pin| pin.spot != spot)
            {
                let (who, seat) =
                    (roster.students()[student].describe(), super::refusal::seat_name(halls, spot));
                let (file, line) = (&earlier.table.origin, earlier.line_of(row));
                let message = format!(
                    "{who} keeps {seat} but is pinned elsewhere; to move them, delete {line} of {file}"
                );
                disagreement.get_or_insert(Refusal::new(RefusalKind::Pins, message));
            }
            wish.fixed.get_or_insert(Fixed { spot, is_kept: true });
            let version = earlier.cell(row, earlier.columns.version).parse::<f64>().ok();
            wish.version = version.and_then(|version| (version as usize).checked_sub(1));
        }
        resolver.note_restored(notes);
        disagreement.map_or(Ok(()), |refusal| Err(refusal.into()))
    }
}

fn check_needs(halls: &[Hall], roster: &Roster) -> Result<(), InputError> {
    let tags: BTreeSet<&String> =
        halls.iter().flat_map(Hall::seats).flat_map(|seat| seat.tags()).collect();
    for (index, student) in roster.students().iter().enumerate() {
        if let Some(need) = student.needs().iter().find(|need| !tags.contains(need)) {
            let known = listed(tags.iter().map(|tag| quoted(tag)), "and");
            let message = format!("no seat has the tag {}; the tags are {known}", quoted(need));
            return Err(roster.error(Kind::Unknown, index, roster.columns.needs, message));
        }
    }
    Ok(())
}

/// Reads the `room` and `seat` columns of one table.
struct Resolver<'a> {
    halls: &'a [Hall],
    table: &'a Roster,
    hall_names: Lookup,
    /// Over `spots`, which are the seats of all halls.
    labels: Lookup,
    spots: Vec<Spot>,
    ignores_rooms: bool,
    /// The first name or label that had lost its zeros, and what it was taken for.
    restored: Option<(&'a str, &'a str)>,
}

impl<'a> Resolver<'a> {
    fn new(halls: &'a [Hall], table: &'a Roster) -> Self {
        let searched = if table.columns.seat.is_some() { halls } else { &[] };
        let spots = searched.iter().zip(0..).flat_map(|(own, hall)| {
            own.seats().iter().map(move |seat| Spot { hall, at: seat.position() })
        });
        Self {
            halls,
            table,
            hall_names: Lookup::new(halls.iter().map(Hall::name)),
            labels: Lookup::new(searched.iter().flat_map(Hall::seats).map(|seat| seat.label())),
            spots: spots.collect(),
            ignores_rooms: false,
            restored: None,
        }
    }

    /// With one hall then and one now, a new name is just a file that was saved under another.
    fn follow_renamed_hall(&mut self, notes: &mut Notes) {
        let rooms = (0..self.table.students().len())
            .map(|row| self.table.cell(row, self.table.columns.room));
        let rooms: BTreeSet<&str> = rooms.filter(|room| !room.is_empty()).collect();
        if let ([hall], Some(room), 1) = (self.halls, rooms.first(), rooms.len())
            && self.hall_names.find(room) == Found::Nothing
        {
            self.ignores_rooms = true;
            notes.add(
                &self.table.table.origin,
                format_args!("took the room {} to be {}", quoted(room), quoted(hall.name())),
            );
        }
    }

    fn wish(&mut self, row: usize) -> Result<Wish, InputError> {
        let hall = self.hall(row)?;
        let fixed = self.seat(row, hall)?.map(|spot| Fixed { spot, is_kept: false });
        Ok(Wish { hall, fixed, version: None })
    }

    fn hall(&mut self, row: usize) -> Result<Option<usize>, InputError> {
        let column = self.table.columns.room;
        let name = self.table.cell(row, column);
        if name.is_empty() || self.ignores_rooms {
            return Ok(None);
        }
        let known = || listed(self.halls.iter().map(|hall| quoted(hall.name())), "and");
        let (kind, problem) = match self.hall_names.find(name) {
            Found::Exactly(hall) | Found::InAnotherCase(hall) => return Ok(Some(hall)),
            Found::WithoutZeros(hall) => {
                self.restored.get_or_insert((name, self.halls[hall].name()));
                return Ok(Some(hall));
            }
            Found::Several(..) => (Kind::Ambiguous, "more than one room could be"),
            Found::Nothing => (Kind::Unknown, "no room is called"),
        };
        let message = format!("{problem} {}; the rooms are {}", quoted(name), known());
        Err(self
            .table
            .error(kind, row, column, message)
            .with_hint("a room is named after its file or its sheet"))
    }

    fn seat(&mut self, row: usize, hall: Option<usize>) -> Result<Option<Spot>, InputError> {
        let column = self.table.columns.seat;
        let label = self.table.cell(row, column);
        if label.is_empty() {
            return Ok(None);
        }
        let (halls, spots) = (self.halls, &self.spots);
        let label_of = |seat: usize| halls[spots[seat].hall].seat_at(spots[seat].at).label();
        let hall_of = |seat: usize| quoted(halls[spots[seat].hall].name());
        let error = |kind, problem: String| self.table.error(kind, row, column, problem);
        match self.labels.find_among(label, |seat| hall.is_none_or(|hall| spots[seat].hall == hall))
        {
            Found::Exactly(seat) | Found::InAnotherCase(seat) => Ok(Some(spots[seat])),
            Found::WithoutZeros(seat) => {
                self.restored.get_or_insert((label, label_of(seat)));
                Ok(Some(spots[seat]))
            }
            Found::Several(a, b) if spots[a].hall != spots[b].hall => {
                let problem =
                    format!("both {} and {} have a seat {}", hall_of(a), hall_of(b), quoted(label));
                Err(error(Kind::Ambiguous, problem).with_hint("say which in a `room` column"))
            }
            Found::Several(a, b) => {
                let (a, b) = (quoted(label_of(a)), quoted(label_of(b)));
                Err(error(
                    Kind::Ambiguous,
                    format!("the seat {} could be {a} or {b}", quoted(label)),
                ))
            }
            Found::Nothing => {
                let place = hall
                    .or((halls.len() == 1).then_some(0))
                    .map_or("any room".into(), |hall| quoted(halls[hall].name()));
                Err(error(Kind::Unknown, format!("there is no seat {} in {place}", quoted(label))))
            }
        }
    }

    fn note_restored(&self, notes: &mut Notes) {
        if let Some((written, full)) = self.restored {
            let (written, full) = (quoted(written), quoted(full));
            notes.add(
                &self.table.table.origin,
                format_args!(
                    "matched labels apart from leading zeros, such as {written} for {full}"
                ),
            );
        }
    }
}
