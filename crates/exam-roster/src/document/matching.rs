//! Who is who on two rosters, also after a spreadsheet has saved one of them.
//!
//! Each step takes only those whom the steps before it left, so a closer match wins:
//!
//! 1. the same ID, unless the name is that of somebody whose ID may have become this one;
//! 2. the same value in another identifier, such as an e-mail address;
//! 3. the same ID but for letter case or leading zeros;
//! 4. the same name, unless the two have different IDs.
//!
//! One who is missed would lose their seat and needs, so whatever could be two people is an error.

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use super::lookup::{Found, Lookup};
use super::roster::headers::first_with_header;
use super::roster::merge;
use super::roster::rounding::{Rounding, USE_THE_ORIGINAL};
use super::roster::{ColumnRole, Roster, is_address};
use crate::names::fold;
use crate::vocabulary::header_key;
use crate::wording::{counted, listed, quoted};

/// Who is who on an earlier roster and a later one.
pub(super) struct Matching {
    /// For each later row, the same student's earlier row.
    pub earlier_row: Vec<Option<usize>>,
    /// For each earlier row, the same student's later row.
    pub later_row: Vec<Option<usize>>,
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
        let mut matching = Self {
            earlier_row: vec![None; later.rows.len()],
            later_row: vec![None; earlier.rows.len()],
            notes: Vec::new(),
        };
        if has_only_grown(earlier, later) {
            for row in 0..earlier.rows.len() {
                matching.join(row, row);
            }
            return Ok(matching);
        }
        let rosters = Rosters { earlier, later, has_like_ids: merge::has_like_ids(earlier, later) };
        if rosters.has_like_ids {
            rosters.match_ids(&mut matching);
        }
        if matching.is_unfinished() {
            rosters.match_other_identifiers(&mut matching);
            rosters.match_changed_ids(&mut matching)?;
            rosters.match_names(&mut matching, matters)?;
        }
        Ok(matching)
    }

    /// Each earlier row that has a later one, with it.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.later_row.iter().enumerate().filter_map(|(old, new)| Some((old, (*new)?)))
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
        let later = |earlier: usize| *self.later_row.get(earlier)?;
        pairs.iter().filter_map(|&[a, b]| Some([later(a)?, later(b)?])).collect()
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
    }
}

/// Whether `later` starts with the rows of `earlier`, which also tells namesakes without IDs apart.
fn has_only_grown(earlier: &Roster, later: &Roster) -> bool {
    let twin = |column| Some((column, first_with_header(&later.headers, earlier.header(column))?));
    let has_no_role = |&column: &usize| earlier.columns.in_use().all(|used| used != column);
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

    fn match_other_identifiers(&self, matching: &mut Matching) {
        let later_columns = identifier_columns(self.later);
        for earlier in identifier_columns(self.earlier) {
            for later in later_columns.iter().filter(|later| later.is_like(&earlier)) {
                for (value, &old) in &earlier.rows {
                    if let Some(&new) = later.rows.get(value)
                        && matching.are_open(old, new)
                        && !(self.have_ids(old, new) && self.names_differ(old, new))
                    {
                        matching.join(old, new);
                    }
                }
            }
        }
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
        for key in [spaced_evenly, fold, folded_in_any_order] {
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
                let candidates = &rows[usize::from(has_id(earlier, old))];
                if let Some(&new) = candidates.first() {
                    claims.push((old, new, candidates.len()));
                    times_claimed[new] += 1;
                }
            }
            for (old, new, candidates) in claims {
                if candidates == 1 && times_claimed[new] == 1 {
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
        let key = |roster, row| name_key(roster, row, folded_in_any_order);
        let names: FxHashSet<String> =
            matching.leavers().into_iter().map(|old| key(self.earlier, old)).collect();
        let is_namesake = |name: String| !name.is_empty() && names.contains(&name);
        matching.newcomers().into_iter().filter(|&new| is_namesake(key(self.later, new))).collect()
    }

    fn note_namesakes(&self, matching: &Matching) -> Option<Diagnostic> {
        let mut rows = self.namesakes(matching);
        rows.retain(|&new| self.has_like_ids && self.later.id(new).is_some());
        let who = listed(rows.iter().map(|&new| self.later.describe(new)), "and");
        let text = format!("took {who} for somebody new, since their namesake has another ID");
        (!rows.is_empty()).then(|| self.later.note(Kind::LooseMatch, text).on_rows(rows))
    }

    fn have_ids(&self, old: usize, new: usize) -> bool {
        self.has_like_ids && self.earlier.id(old).is_some() && self.later.id(new).is_some()
    }

    fn ids_differ(&self, old: usize, new: usize) -> bool {
        self.have_ids(old, new) && self.earlier.id(old) != self.later.id(new)
    }

    /// Whether both have a name, and neither is the other respelled, reordered or cut short.
    fn names_differ(&self, old: usize, new: usize) -> bool {
        let (Some(old), Some(new)) = (self.earlier.name(old), self.later.name(new)) else {
            return false;
        };
        if old == new {
            return false;
        }
        let is_within = |part: &str, whole: &str| {
            let whole = fold(whole);
            words(part).iter().all(|word| whole.contains(word))
        };
        !is_within(&old, &new) && !is_within(&new, &old)
    }
}

/// A column in which everybody who has a value has their own.
struct Identifier {
    header: String,
    has_addresses: bool,
    /// The row of each value, in lower case.
    rows: FxHashMap<String, usize>,
}

impl Identifier {
    fn is_like(&self, other: &Self) -> bool {
        self.header == other.header || (self.has_addresses && other.has_addresses)
    }
}

fn identifier_columns(roster: &Roster) -> Vec<Identifier> {
    let read = |column: usize| {
        let mut rows = FxHashMap::default();
        for row in 0..roster.rows.len() {
            let value = roster.cell(row, Some(column)).to_lowercase();
            if !value.is_empty() && rows.insert(value, row).is_some() {
                return None;
            }
        }
        let counts_rows = rows.iter().all(|(value, row)| value.parse() == Ok(row + 1));
        let has_addresses = rows.keys().all(|value| is_address(value));
        let header = header_key(roster.header(column));
        (!counts_rows).then_some(Identifier { header, has_addresses, rows })
    };
    merge::identifiers(roster).into_iter().filter_map(read).collect()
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

/// One text for `Lee, Ann` and `Ann Lee`.
fn folded_in_any_order(name: &str) -> String {
    let mut words = words(name);
    words.sort_unstable();
    words.join(" ")
}

fn words(name: &str) -> Vec<String> {
    let words = name.split(|c: char| c.is_whitespace() || c == ',').map(fold);
    words.filter(|word| !word.is_empty()).collect()
}
