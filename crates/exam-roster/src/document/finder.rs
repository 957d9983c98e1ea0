//! Finds in the class somebody whom another list mentions, such as a sheet of needs or a proctor's
//! file.
//!
//! Two rosters hold much the same people, and [`Matching`](super::matching::Matching) draws on that.
//! Such a list may hold anybody, and somebody more than once, so each mention stands by itself.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Roster;
use super::lookup::{Found, Lookup};
use super::roster::enrolment::People;
use super::roster::likeness::{self, NameWords, loosest_name};
use super::roster::{identifiers, is_address};
use crate::names::fold;
use crate::wording::person;

/// How a row of another list names somebody.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Mention {
    /// Where it stands, such as `line 3`.
    pub line: String,
    pub id: Option<String>,
    /// Further IDs, logins and e-mail addresses.
    pub others: Vec<String>,
    pub name: Option<String>,
}

impl Mention {
    pub(super) fn describe(&self) -> String {
        person(self.name.as_deref(), self.id.as_deref().or(self.others.first().map(|id| &**id)))
    }
}

/// People are given by their first row of the roster.
pub(super) enum Identified {
    Person(usize),
    /// Those whom the mention fits in part, or equally well. There may be none.
    Perhaps(Vec<usize>),
}

pub(super) struct Finder<'a> {
    class: &'a Roster,
    people: Vec<usize>,
    /// For each column of identifiers, the value of each of the `people`. That of the IDs is first.
    identifiers: Vec<Lookup<'a>>,
    columns: Vec<usize>,
    with_name: FxHashMap<String, Vec<usize>>,
    with_digits: OnceCell<FxHashMap<String, usize>>,
    names: OnceCell<Vec<NameWords>>,
}

impl<'a> Finder<'a> {
    pub(super) fn new(class: &'a Roster) -> Self {
        let people = People::of(class).first_rows;
        let ids = Lookup::new(people.iter().map(|&row| class.id(row).unwrap_or_default()));
        let mut lookups = vec![ids];
        let columns = identifiers::columns(class);
        for &column in &columns {
            if Some(column) != class.columns.id {
                lookups.push(Lookup::new(people.iter().map(|&row| class.cell(row, Some(column)))));
            }
        }
        let mut with_name: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        for &row in &people {
            for key in name_keys(class.name(row).as_deref()) {
                with_name.entry(key).or_default().push(row);
            }
        }
        let (with_digits, names) = Default::default();
        Self { class, people, identifiers: lookups, columns, with_name, with_digits, names }
    }

    /// Goes by an identifier, or else by a name that only one student has.
    pub(super) fn find(&self, mention: &Mention) -> Identified {
        let keys = name_keys(mention.name.as_deref());
        let mut namesakes: Vec<usize> =
            keys.iter().filter_map(|key| self.with_name.get(key)).flatten().copied().collect();
        namesakes.sort_unstable();
        namesakes.dedup();

        let (mut fitting, mut doubtful) = (Vec::new(), Vec::new());
        for id in mention.id.iter().chain(&mention.others) {
            for (column, lookup) in self.identifiers.iter().enumerate() {
                // A number in some other column may be the same by chance.
                let is_telling = is_address(id) || (column == 0 && Some(id) == mention.id.as_ref());
                let (row, is_exact) = match lookup.find(id) {
                    Found::Exactly(at) | Found::InAnotherCase(at) => (self.people[at], true),
                    Found::WithoutZeros(at) => (self.people[at], false),
                    Found::Several(a, b) if is_telling => {
                        doubtful.extend([self.people[a], self.people[b]]);
                        continue;
                    }
                    Found::Several(..) | Found::Nothing => continue,
                };
                let may_be_renamed = is_exact && is_telling && namesakes.is_empty();
                if self.name_fits(mention, row, may_be_renamed) {
                    fitting.extend((is_telling || fitting.is_empty()).then_some(row));
                } else {
                    doubtful.extend(is_telling.then_some(row));
                }
            }
        }
        if fitting.is_empty() && doubtful.is_empty() {
            fitting.extend(namesakes.iter().filter(|&&row| !self.is_told_apart(mention, row)));
        }
        fitting.dedup();
        if let [only] = fitting[..] {
            return Identified::Person(only);
        }
        let mut all = [fitting, doubtful, namesakes].concat();
        all.sort_unstable();
        all.dedup();
        Identified::Perhaps(all)
    }

    /// Those whose ID has the digits of the mention's, as `S101` has those of `101`. Failing that,
    /// those whose name is the mention's but for slips and short forms, unless their ID is quite another.
    pub(super) fn near_matches(&self, mention: &Mention) -> Vec<usize> {
        const MOST_SLIPS_IN_ID: usize = 2;
        if let Some(row) = self.with_same_digits(mention) {
            return vec![row];
        }
        let Some(name) = mention.name.as_deref().map(NameWords::new) else { return Vec::new() };
        let words = |&row: &usize| NameWords::new(&self.class.name(row).unwrap_or_default());
        let names = self.names.get_or_init(|| self.people.iter().map(words).collect());
        let is_id_near = |&row: &usize| {
            self.other_id(mention, row).is_none_or(|[one, other]| {
                one.len().abs_diff(other.len()) <= MOST_SLIPS_IN_ID
                    && strsim::osa_distance(one, other) <= MOST_SLIPS_IN_ID
            })
        };
        let near = self.people.iter().zip(names).filter(|(_, own)| own.is_near(&name));
        near.map(|(&row, _)| row).filter(is_id_near).collect()
    }

    fn with_same_digits(&self, mention: &Mention) -> Option<usize> {
        const FEWEST_DIGITS: usize = 3;
        let digits = |id: &str| {
            let digits: String = id.chars().filter(char::is_ascii_digit).collect();
            (digits.len() >= FEWEST_DIGITS).then(|| digits.trim_start_matches('0').to_owned())
        };
        let with_digits = self.with_digits.get_or_init(|| {
            self.people
                .iter()
                .filter_map(|&row| Some((digits(self.class.id(row)?)?, row)))
                .collect()
        });
        let row = *with_digits.get(&digits(mention.id.as_deref()?)?)?;
        // `EE101` and `CS101` are two students, and so are two strangers.
        (self.other_id(mention, row).is_none() && self.name_fits(mention, row, true)).then_some(row)
    }

    /// Whether a namesake has another ID, or another address at the same host.
    fn is_told_apart(&self, mention: &Mention, row: usize) -> bool {
        let host = |id: &str| id.split_once('@').map(|(_, host)| host.to_lowercase());
        let hosts: Vec<String> =
            mention.id.iter().chain(&mention.others).filter_map(|id| host(id)).collect();
        let mut own = self.columns.iter().filter_map(|&at| host(self.class.cell(row, Some(at))));
        self.other_id(mention, row).is_some() || own.any(|own| hosts.contains(&own))
    }

    /// Beside the right ID, a name that `may_be_renamed` can be a nickname, or in another script.
    fn name_fits(&self, mention: &Mention, row: usize, may_be_renamed: bool) -> bool {
        let (Some(one), Some(other)) = (&mention.name, &self.class.name(row)) else { return true };
        let is_other_script = || fold(one).is_ascii() != fold(other).is_ascii();
        !likeness::differ(one, other)
            || (may_be_renamed && (likeness::share_a_word(one, other) || is_other_script()))
    }

    /// Both IDs, if they are of one kind. Only those who were not found by their ID come here.
    fn other_id<'b>(&'b self, mention: &'b Mention, row: usize) -> Option<[&'b str; 2]> {
        let kind = |id: &str| (is_address(id), id.contains(char::is_alphabetic));
        let (one, other) = (mention.id.as_deref()?, self.class.id(row)?);
        (kind(one) == kind(other)).then_some([one, other])
    }
}

/// One key ignores the order of the words, and the other the spaces between them.
fn name_keys(name: Option<&str>) -> Vec<String> {
    let mut keys = Vec::from_iter(name.into_iter().flat_map(|own| [loosest_name(own), fold(own)]));
    keys.retain(|key| !key.is_empty());
    keys.dedup();
    keys
}
