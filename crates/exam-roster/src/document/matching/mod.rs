//! Who is who on two rosters, also after a spreadsheet has saved one of them.
//!
//! Each step takes only those whom the steps before it left, so a closer match wins:
//!
//! 1. the same ID, unless the name is that of somebody whose ID may have become this one;
//! 2. the same value in another identifier, such as an e-mail address;
//! 3. the same ID but for letter case or leading zeros;
//! 4. the same name, unless an identifier shows the two to be namesakes.
//!
//! One who is missed would lose their seat and needs, so whatever could be two people is an error.

mod enrolments;

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use super::lookup::{Found, Lookup, loosest_key};
use super::roster::headers::first_with_header;
use super::roster::identifiers::{Identifier, counts_rows, has_like_ids};
use super::roster::likeness::{self, loosest_name};
use super::roster::rounding::{Rounding, USE_THE_ORIGINAL};
use super::roster::{ColumnRole, Roster};
use crate::names::fold;
use crate::wording::{counted, listed, quoted};

/// Who is who on an earlier roster and a later one.
pub(super) struct Matching {
    /// For each later row, the same student's earlier row.
    pub earlier_row: Vec<Option<usize>>,
    /// For each earlier row, the same student's later row.
    pub later_row: Vec<Option<usize>>,
    /// For each later row, an earlier row of that person, which in a period may be another course's.
    pub earlier_person: Vec<Option<usize>>,
    pub notes: Vec<Diagnostic>,
}

impl Matching {
    /// Namesakes who cannot be told apart are an error if it `matters` for one of their earlier
    /// rows, and are otherwise left unmatched.
    pub(super) fn new(
        earlier: &Roster,
        later: &Roster,
        matters: &dyn Fn(usize) -> bool,
    ) -> Result<Self, Diagnostic> {
        if earlier.courses.or(later.courses).is_some() {
            return enrolments::matching(earlier, later, matters);
        }
        let mut matching = Self::none(earlier, later);
        let is_renumbered = is_renumbered(earlier, later);
        let has_like_ids = !is_renumbered && has_like_ids(earlier, later);
        let rosters = Rosters { earlier, later, has_like_ids, identifiers: OnceCell::new() };
        if is_renumbered {
            let text =
                "its IDs only number the rows, and not as before, so names decide who is who";
            matching.notes.push(later.note(Kind::LooseMatch, text));
        } else if has_only_grown(earlier, later) {
            for row in 0..earlier.rows.len() {
                matching.join(row, row);
            }
        } else if has_like_ids {
            rosters.match_ids(&mut matching);
        }
        if matching.is_unfinished() {
            rosters.match_other_identifiers(&mut matching);
            rosters.match_changed_ids(&mut matching)?;
            rosters.match_names(&mut matching, matters)?;
        }
        matching.notes.extend(rosters.note_new_names(&matching));
        Ok(matching)
    }

    /// Each earlier row that has a later one, with it.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.later_row.iter().enumerate().filter_map(|(old, new)| Some((old, (*new)?)))
    }

    /// An earlier row of the person on each later row, with that row.
    pub(super) fn people(&self) -> impl Iterator<Item = (usize, usize)> {
        self.earlier_person.iter().enumerate().filter_map(|(new, old)| Some(((*old)?, new)))
    }

    /// The earlier rows of those who are no longer there.
    pub(super) fn leavers(&self) -> Vec<usize> {
        (0..self.later_row.len()).filter(|&row| self.later_row[row].is_none()).collect()
    }

    pub(super) fn shares_nobody(&self) -> bool {
        self.pairs().next().is_none()
    }

    /// Those of the earlier `pairs` of rows that are both still there, as later rows.
    pub(super) fn carry(&self, pairs: &[[usize; 2]]) -> Vec<[usize; 2]> {
        follow_pairs(pairs, |earlier| *self.later_row.get(earlier)?)
    }

    fn none(earlier: &Roster, later: &Roster) -> Self {
        Self {
            earlier_row: vec![None; later.rows.len()],
            later_row: vec![None; earlier.rows.len()],
            earlier_person: vec![None; later.rows.len()],
            notes: Vec::new(),
        }
    }

    fn newcomers(&self) -> Vec<usize> {
        (0..self.earlier_row.len()).filter(|&row| self.earlier_row[row].is_none()).collect()
    }

    fn is_unfinished(&self) -> bool {
        self.later_row.contains(&None)
    }

    fn are_open(&self, old: usize, new: usize) -> bool {
        self.later_row[old].is_none() && self.earlier_row[new].is_none()
    }

    fn join(&mut self, old: usize, new: usize) {
        (self.later_row[old], self.earlier_row[new]) = (Some(new), Some(old));
        self.earlier_person[new] = Some(old);
    }
}

/// Those of the `pairs` of rows that both have a `new_row`, as those.
pub(super) fn follow_pairs(
    pairs: &[[usize; 2]],
    new_row: impl Fn(usize) -> Option<usize>,
) -> Vec<[usize; 2]> {
    pairs.iter().filter_map(|&[a, b]| Some([new_row(a)?, new_row(b)?])).collect()
}

/// Whether the IDs are mere numbers of rows, and most of them now stand beside another name.
fn is_renumbered(earlier: &Roster, later: &Roster) -> bool {
    let is_numbered = |roster: &Roster| roster.columns.id.is_some_and(|id| counts_rows(roster, id));
    if !is_numbered(later) {
        return false;
    }
    let number = |old| Some((old, earlier.id(old)?.parse::<usize>().ok()?.checked_sub(1)?));
    let pairs =
        (0..earlier.rows.len()).filter_map(number).filter(|&(_, new)| new < later.rows.len());
    let are_strangers =
        |&(old, new): &(usize, usize)| likeness::are_strangers((earlier, old), (later, new));
    2 * pairs.clone().filter(are_strangers).count() > pairs.count()
}

/// Whether `later` starts with the rows of `earlier`, which also tells namesakes without IDs apart.
fn has_only_grown(earlier: &Roster, later: &Roster) -> bool {
    let twin = |column| Some((column, first_with_header(&later.headers, earlier.header(column))?));
    let has_no_role = |&column: &usize| !earlier.columns.has_role(column);
    let shared: Vec<_> = (0..earlier.headers.len()).filter(has_no_role).filter_map(twin).collect();
    let is_same = |row| {
        let is_equal = |&(old, new)| earlier.cell(row, Some(old)) == later.cell(row, Some(new));
        earlier.id(row) == later.id(row)
            && (earlier.id(row).is_some()
                || (earlier.name(row) == later.name(row) && shared.iter().all(is_equal)))
    };
    earlier.rows.len() <= later.rows.len()
        && (0..earlier.rows.len()).all(is_same)
        && (later.rows.starts_with(&earlier.rows) || !adds_a_namesake(earlier, later))
}

/// Whether a row past the end of `earlier` could as well be one of its students who have no ID.
fn adds_a_namesake(earlier: &Roster, later: &Roster) -> bool {
    let without_id = (0..earlier.rows.len()).filter(|&row| earlier.id(row).is_none());
    let names: FxHashSet<String> = without_id.filter_map(|row| earlier.name(row)).collect();
    let mut added = (earlier.rows.len()..later.rows.len()).filter_map(|row| later.name(row));
    added.any(|name| names.contains(&name))
}

struct Rosters<'a> {
    earlier: &'a Roster,
    later: &'a Roster,
    /// Whether an ID on one can be compared with an ID on the other.
    has_like_ids: bool,
    identifiers: OnceCell<[Vec<Identifier>; 2]>,
}

impl Rosters<'_> {
    fn match_ids(&self, matching: &mut Matching) {
        let ids = (0..self.later.rows.len()).filter_map(|row| Some((self.later.id(row)?, row)));
        let later_with: FxHashMap<&str, usize> = ids.collect();
        let earlier_rows = 0..self.earlier.rows.len();
        let earlier_ids =
            Lookup::new(earlier_rows.clone().map(|row| self.earlier.id(row).unwrap_or_default()));
        // Once `007` has lost its zeros, only the name shows that it is not `7`.
        let is_somebody_else = |id: &str, old: usize, new: usize| {
            self.names_differ(old, new)
                && earlier_ids.find_among(id, |other| !self.names_differ(other, new))
                    != Found::Nothing
        };
        for old in earlier_rows {
            if let Some(id) = self.earlier.id(old)
                && let Some(&new) = later_with.get(id)
                && matching.are_open(old, new)
                && !is_somebody_else(id, old, new)
            {
                matching.join(old, new);
            }
        }
    }

    /// Two columns that look unlike may hold the same thing too, but only a name can show that.
    fn match_other_identifiers(&self, matching: &mut Matching) {
        for (earlier, later) in self.pairs_of_identifiers() {
            for (old, value) in earlier.values.iter().enumerate() {
                let Some(&new) = later.rows.get(value).filter(|&&new| matching.are_open(old, new))
                else {
                    continue;
                };
                let is_same = if earlier.is_like(later) {
                    !(self.have_ids(old, new) && self.names_differ(old, new))
                } else {
                    let have_names = self.earlier.name(old).and(self.later.name(new)).is_some();
                    have_names && !self.names_differ(old, new)
                };
                if is_same {
                    matching.join(old, new);
                }
            }
        }
    }

    fn pairs_of_identifiers(&self) -> impl Iterator<Item = (&Identifier, &Identifier)> {
        let [earlier, later] =
            self.identifiers.get_or_init(|| [self.earlier, self.later].map(Identifier::all_in));
        earlier.iter().flat_map(move |one| later.iter().map(move |other| (one, other)))
    }

    fn are_told_apart(&self, old: usize, new: usize) -> bool {
        let mut pairs = self.pairs_of_identifiers();
        pairs.any(|(earlier, later)| earlier.is_like(later) && earlier.contradicts(old, later, new))
    }

    /// A new name is more likely than a new person with the same ID, but it may be a slip.
    fn note_new_names(&self, matching: &Matching) -> Option<Diagnostic> {
        let Self { earlier, later, .. } = *self;
        let is_new =
            |&(old, new): &(usize, usize)| likeness::are_strangers((earlier, old), (later, new));
        let pairs: Vec<(usize, usize)> = matching.pairs().filter(is_new).collect();
        let both = |&(old, new): &(usize, usize)| {
            format!("{} for {}", later.describe(new), earlier.describe(old))
        };
        let text = format!("took {}, whatever their names", listed(pairs.iter().map(both), "and"));
        let rows = pairs.iter().map(|&(_, new)| new);
        (!pairs.is_empty()).then(|| later.note(Kind::LooseMatch, text).on_rows(rows))
    }

    /// IDs as a spreadsheet leaves them. Different names show that `7` is not `007`.
    fn match_changed_ids(&self, matching: &mut Matching) -> Result<(), Diagnostic> {
        let Self { earlier, later, .. } = self;
        if !self.has_like_ids {
            return Ok(());
        }
        let id_of = |new: usize| quoted(later.id(new).unwrap_or_default());
        let newcomers = matching.newcomers();
        let ids = Lookup::new(newcomers.iter().map(|&new| later.id(new).unwrap_or_default()));
        let (rounding, mut restored) = (Rounding::of(earlier), Vec::new());
        for old in matching.leavers() {
            let Some(id) = earlier.id(old) else { continue };
            let problem = match ids.find_among(id, |at| !self.names_differ(old, newcomers[at])) {
                Found::Several(a, b) => {
                    let (a, b) = (id_of(newcomers[a]), id_of(newcomers[b]));
                    format!("the ID {} could be {a} or {b}", quoted(id))
                }
                Found::Exactly(at) | Found::InAnotherCase(at) | Found::WithoutZeros(at) => {
                    let new = newcomers[at];
                    let Some(other) = matching.earlier_row[new] else {
                        matching.join(old, new);
                        restored.push((id, new));
                        continue;
                    };
                    format!("both this row and {} could be {}", earlier.line(other), id_of(new))
                }
                Found::Nothing if rounding.affects(id) => {
                    format!("the ID {} has been rounded", quoted(id))
                }
                Found::Nothing => continue,
            };
            let error = earlier.error(Kind::Ambiguous, old, ColumnRole::Id, problem);
            return Err(error.with_hint(USE_THE_ORIGINAL));
        }
        if let Some(&(id, new)) = restored.first() {
            let (count, id, full) = (counted(restored.len(), "ID"), quoted(id), id_of(new));
            let text = format!(
                "matched {count} apart from leading zeros or case, such as {id} for {full}"
            );
            let rows = restored.iter().map(|&(_, new)| new);
            matching.notes.push(earlier.note(Kind::LooseMatch, text).on_rows(rows));
        }
        Ok(())
    }

    fn match_names(
        &self,
        matching: &mut Matching,
        matters: &dyn Fn(usize) -> bool,
    ) -> Result<(), Diagnostic> {
        let Self { earlier, later, .. } = self;
        let are_other_ids = self.are_other_ids(matching);
        if are_other_ids || (later.has_ids() && !earlier.has_ids() && matching.shares_nobody()) {
            let text = "the two lists have no IDs in common, so students are matched by name";
            matching.notes.push(earlier.note(Kind::LooseMatch, text));
        }
        let has_id =
            |roster: &Roster, row| self.has_like_ids && !are_other_ids && roster.id(row).is_some();
        for key in [spaced_evenly, fold, loosest_name] {
            // For each name, all its later rows, and those of them that have no ID.
            let mut rows_with: FxHashMap<String, [Vec<usize>; 2]> = FxHashMap::default();
            for new in matching.newcomers() {
                let [all, without_id] = rows_with.entry(name_key(later, new, key)).or_default();
                all.push(new);
                without_id.extend((!has_id(later, new)).then_some(new));
            }
            rows_with.remove("");
            let (mut claims, mut times_claimed) = (Vec::new(), vec![0; later.rows.len()]);
            for old in matching.leavers() {
                let Some(rows) = rows_with.get(&name_key(earlier, old, key)) else { continue };
                let could_be = |&&new: &&usize| are_other_ids || !self.are_told_apart(old, new);
                let mut candidates =
                    rows[usize::from(has_id(earlier, old))].iter().filter(could_be);
                if let Some(&new) = candidates.next() {
                    claims.push((old, new, candidates.next().is_none()));
                    times_claimed[new] += 1;
                }
            }
            for (old, new, is_only) in claims {
                if is_only && times_claimed[new] == 1 {
                    matching.join(old, new);
                } else if matters(old) {
                    return Err(namesake_error(earlier, old));
                }
            }
        }
        matching.notes.extend(self.note_namesakes(matching));
        Ok(())
    }

    /// Whether the two lists number the same people in different ways: they have no ID in common,
    /// but most names. One name in common is more likely a namesake.
    fn are_other_ids(&self, matching: &Matching) -> bool {
        let shares_an_id = matching.pairs().any(|(old, new)| !self.ids_differ(old, new));
        if shares_an_id || !self.has_like_ids {
            return false;
        }
        let shared = self.namesakes(matching).len() + matching.pairs().count();
        shared > 1 && 2 * shared > self.earlier.rows.len() && matching.is_unfinished()
    }

    /// The later rows that are unmatched and have the name of an unmatched earlier one.
    fn namesakes(&self, matching: &Matching) -> Vec<usize> {
        let key = |roster, row| name_key(roster, row, loosest_name);
        let names: FxHashSet<String> =
            matching.leavers().into_iter().map(|old| key(self.earlier, old)).collect();
        let is_namesake = |name: String| !name.is_empty() && names.contains(&name);
        matching.newcomers().into_iter().filter(|&new| is_namesake(key(self.later, new))).collect()
    }

    fn note_namesakes(&self, matching: &Matching) -> Option<Diagnostic> {
        let rows = self.namesakes(matching);
        let who = listed(rows.iter().map(|&new| self.later.describe(new)), "and");
        let text = format!("took {who} for somebody new, since nothing but the name is the same");
        (!rows.is_empty()).then(|| self.later.note(Kind::LooseMatch, text).on_rows(rows))
    }

    fn have_ids(&self, old: usize, new: usize) -> bool {
        self.has_like_ids && self.earlier.id(old).is_some() && self.later.id(new).is_some()
    }

    fn ids_differ(&self, old: usize, new: usize) -> bool {
        self.have_ids(old, new)
            && self.earlier.id(old).map(loosest_key) != self.later.id(new).map(loosest_key)
    }

    fn names_differ(&self, old: usize, new: usize) -> bool {
        likeness::names_differ((self.earlier, old), (self.later, new))
    }
}

fn namesake_error(roster: &Roster, row: usize) -> Diagnostic {
    let name = name_key(roster, row, spaced_evenly);
    let message = format!("more than one student is called {}", quoted(&name));
    let error = roster.error(Kind::Ambiguous, row, ColumnRole::Name, message);
    error.with_hint("give them IDs, or tell their names apart, in both files")
}

fn name_key(roster: &Roster, row: usize, key: fn(&str) -> String) -> String {
    key(&roster.name(row).unwrap_or_default())
}

fn spaced_evenly(name: &str) -> String {
    name.nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}
