//! Notes on columns that were not read, though they may matter.

use super::Doubts;
use crate::document::diagnostic::Setting;
use crate::document::roster::{Columns, IdSource, Roster, is_address};
use crate::import::roster::canvas::canvas_columns;
use crate::import::table::{has_digit, header_key};
use crate::vocabulary::{Role, WordList};
use crate::wording::listed;

impl Doubts<'_> {
    /// A column such as `Special Needs` may hold anything, so it is pointed out and not read.
    pub(super) fn unread_wishes(&mut self) {
        let Columns { needs, prefers, seat, .. } = self.roster.columns;
        for (column, proper, words) in [
            (needs, "needs", &["need", "accommodation"][..]),
            (prefers, "prefers", &["preference"]),
            (seat, "seat", &["seat"]),
        ] {
            let is_near = |header: &str| words.iter().any(|word| header_key(header).contains(word));
            let near = self.unread(|at| column.is_none() && is_near(&self.roster.headers[at]));
            let note = format!(
                "seats are not chosen by {}; for that, head it `{proper}`",
                self.headed(&near)
            );
            self.add_on_columns(&near, None, note);
        }
    }

    /// An ID or a name, or half of one, may be under a header that is not known.
    pub(super) fn unread_identities(&mut self) {
        let (roster, columns) = (self.roster, self.roster.columns);
        let is_word = |cell: &str| {
            cell.contains(char::is_alphabetic) && !has_digit(cell) && !is_address(cell)
        };
        let could_be_names = |at| self.values(at).all(is_word) && self.is_varied(at);
        let (names, ids) = (self.unread(could_be_names), self.unread(|at| self.is_varied(at)));
        if columns.id.is_none() {
            let note = format!(
                "no column was taken for IDs; if {} holds them, choose it",
                self.headed(&ids)
            );
            self.add_on_columns(&ids, Some(Setting::IdColumn), note);
        }
        if let Some(canvas) = canvas_columns(&roster.headers)
            && let Some(school_id) = canvas.school_id.filter(|_| columns.id == Some(canvas.own_id))
            && columns.id_source != IdSource::Chosen
        {
            let missing = self.students(|at| roster.cell(at, Some(school_id)).is_empty());
            let lines = listed(missing.iter().map(|&at| roster.line(at)), "and");
            let header = self.headed(&[school_id]);
            let note = format!("took Canvas's own IDs, since {header} is empty on {lines}");
            self.add(&missing, Some(school_id), note);
        }

        let Some(name) = columns.name else {
            let note = format!(
                "no column was taken for names; if {} holds them, choose it",
                self.headed(&names)
            );
            return self.add_on_columns(&names, Some(Setting::NameColumn), note);
        };
        let is_half = match Role::of(&roster.headers[name]) {
            Some(Role::FamilyName | Role::GivenName) => true,
            // Single words, beside another column of words.
            Some(Role::Name) => {
                roster.rows.len() > 1
                    && self
                        .values(name)
                        .all(|cell| !cell.contains(' ') && cell.starts_with(char::is_uppercase))
                    && names.iter().any(|&other| {
                        other.abs_diff(name) == 1
                            && self.values(other).all(|cell| cell.starts_with(char::is_uppercase))
                    })
            }
            _ => false,
        };
        if is_half && columns.given_name.is_none() {
            let header = self.headed(&[name]);
            let note = format!(
                "{header} may hold only half of each name; to join two columns, choose both as `Last,First`"
            );
            self.add_on_columns(&[name], Some(Setting::NameColumn), note);
        }
    }

    /// Beside `Matricola`, `ID` may be no more than the number of the row.
    pub(super) fn rival_ids(&mut self) {
        let Roster { headers, columns, .. } = self.roster;
        let is_guess = columns.id_source != IdSource::Chosen && canvas_columns(headers).is_none();
        let Some(id) = columns.id.filter(|_| is_guess) else { return };
        let rivals = self.unread(|at| {
            Role::of(&headers[at]) == Some(Role::Id)
                && self.is_varied(at)
                && self.values(at).ne(self.values(id))
        });
        let (taken, others) = (self.headed(&[id]), self.headed(&rivals));
        let note = format!("took the IDs from {taken}; if {others} holds them, choose it");
        self.add_on_columns(&rivals, Some(Setting::IdColumn), note);
    }

    /// A name is made of two columns at most.
    pub(super) fn unread_parts_of_names(&mut self) {
        static PARTS: WordList = WordList::new(
            "Tussenvoegsel|Tussenvoegsels|Voorvoegsel|Voorvoegsels|Namenszusatz|Segundo apellido\
             |Apellido materno|Apellido 2",
        );
        let parts = self.unread(|at| PARTS.has(&self.roster.headers[at]));
        let note = format!(
            "names are shown without {}; to show it, put it into the column of surnames",
            self.headed(&parts)
        );
        self.add_on_columns(&parts, None, note);
    }
}
