//! What a roster's column holds, going by its header.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::key::{WordList, header_key};
use super::languages::{ALSO_NAMES, LANGUAGES};

/// What a column holds. [`Language`](super::languages::Language) explains the first eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Id,
    Number,
    Login,
    FullName,
    Name,
    FamilyName,
    GivenName,
    Student,
    Needs,
    Prefers,
    Avoids,
    Apart,
    Seat,
    Room,
    Version,
}

/// The columns that users add for this program, which have English headers only.
const OWN_WORDS: [(&str, Role); 7] = [
    ("needs|need", Role::Needs),
    ("prefers|prefer", Role::Prefers),
    ("avoids|avoid", Role::Avoids),
    ("apart", Role::Apart),
    ("seat", Role::Seat),
    ("room", Role::Room),
    ("version", Role::Version),
];

/// A header that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub role: Role,
    /// The place of its language in the table, or the place after the last if the header only
    /// begins with the word. Of two columns of names, the one with the lower rank is taken.
    pub rank: usize,
}

static WORDS: LazyLock<FxHashMap<String, Word>> = LazyLock::new(|| {
    let mut known = FxHashMap::default();
    for (word, meaning) in listed_words() {
        known.entry(header_key(word)).or_insert(meaning);
    }
    known
});

fn listed_words() -> impl Iterator<Item = (&'static str, Word)> {
    let of_languages = LANGUAGES.iter().enumerate().flat_map(|(rank, language)| {
        let lists = [
            (language.id, Role::Id),
            (language.number, Role::Number),
            (language.login, Role::Login),
            (language.full_name, Role::FullName),
            (language.name, Role::Name),
            (language.family_name, Role::FamilyName),
            (language.given_name, Role::GivenName),
            (language.student, Role::Student),
        ];
        lists.map(|(words, role)| (words, Word { role, rank }))
    });
    let lists = OWN_WORDS.map(|(words, role)| (words, Word { role, rank: 0 }));
    (lists.into_iter().chain(of_languages))
        .flat_map(|(words, meaning)| words.split_terminator('|').map(move |word| (word, meaning)))
}

impl Word {
    pub(crate) fn of(header: &str) -> Option<Self> {
        Self::exactly(header).or_else(|| Self::with_remark(header))
    }

    /// Whether the header has more after its word, as `Name (Last, First)` has.
    pub(crate) fn has_remark(self) -> bool {
        self.rank == LANGUAGES.len()
    }

    /// `Student ID` and TUMonline's `FIRST_NAME_OF_STUDENT` mean what they do without "student".
    fn exactly(header: &str) -> Option<Self> {
        let key = header_key(header);
        let shortened = key.strip_prefix("student").or(key.strip_suffix("ofstudent"));
        let possessive = key.strip_prefix("students");
        [Some(&*key), shortened, possessive]
            .iter()
            .flatten()
            .find_map(|&key| WORDS.get(key))
            .copied()
    }

    /// A known word with a remark in brackets, or with its translation after a slash or a line
    /// break. `ID (4711)` is no such thing, since Canvas heads an assignment like that.
    fn with_remark(header: &str) -> Option<Self> {
        let (first, rest) = header.split_at(header.find(['(', '（', '/', '\n'])?);
        let word = Self::exactly(first).filter(|word| word.role.identifies())?;
        let is_remark = rest.starts_with(['(', '（']) && !rest.contains(char::is_numeric);
        let fits = Self::exactly(rest).is_some() || (is_remark && !is_also_name(first));
        fits.then_some(Self { rank: LANGUAGES.len(), ..word })
    }
}

impl Role {
    pub(crate) fn of(header: &str) -> Option<Self> {
        Word::of(header).map(|word| word.role)
    }

    /// Whether such a column tells students apart.
    pub(crate) fn identifies(self) -> bool {
        self.is_id_or_login() || self.is_name()
    }

    pub(crate) fn is_id_or_login(self) -> bool {
        self.is_id() || self == Self::Login
    }

    pub(crate) fn is_id(self) -> bool {
        matches!(self, Self::Id | Self::Number)
    }

    pub(crate) fn is_name(self) -> bool {
        use Role::*;
        matches!(self, FullName | Name | FamilyName | GivenName | Student)
    }

    /// Whether a cell of such a column is a list with commas.
    pub(crate) fn is_list(self) -> bool {
        matches!(self, Self::Needs | Self::Prefers | Self::Avoids | Self::Apart)
    }
}

/// Whether a header word is also what somebody may be called, as Sid and Adi are.
pub(crate) fn is_also_name(cell: &str) -> bool {
    static NAMES: WordList = WordList::new(ALSO_NAMES);
    NAMES.has(cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_is_listed_with_two_meanings() {
        for (word, meaning) in listed_words() {
            assert_eq!(Role::of(word), Some(meaning.role), "{word}");
        }
    }

    #[test]
    fn spelling_and_remarks_do_not_count() {
        for (header, role) in [
            ("PRENOM", Some(Role::GivenName)),
            ("ÖĞRENCİ NUMARASI", Some(Role::Id)),
            ("Student #", Some(Role::Id)),
            ("Student's name", Some(Role::Name)),
            ("氏　名", Some(Role::FullName)),
            ("学号\nStudent ID", Some(Role::Id)),
            ("Name (Last, First)", Some(Role::Name)),
            ("ID (4711)", None),
            ("Sid (late)", None),
            ("No.", None),
        ] {
            assert_eq!(Role::of(header), role, "{header}");
        }
    }
}
