//! Numbers as spreadsheets write them in any country.
//!
//! `1,5` and `1.200,5` can be read on their own. `1,200` and `1.200` cannot, because their mark may
//! begin the decimals or set off the thousands. The other numbers of the file settle that.

use grid_core::text::{Fault, ParseError, TextError};

use super::lines::hinted;
use super::table::Separator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Point,
    Comma,
}

impl Mark {
    fn symbol(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }

    fn other(self) -> Self {
        match self {
            Self::Point => Self::Comma,
            Self::Comma => Self::Point,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spelling {
    Unmarked,
    /// It shows that this is the decimal mark.
    Decimal(Mark),
    /// It has this mark once, where either use of it is possible.
    Ambiguous(Mark),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    /// An ambiguous mark is taken for a decimal one here.
    pub(super) value: f64,
    spelling: Spelling,
}

impl Number {
    pub(super) const ZERO: Self = Self { value: 0.0, spelling: Spelling::Unmarked };

    /// The number that `cell` spells.
    #[inline]
    pub(super) fn parse(cell: &str) -> Option<Self> {
        if (1..9).contains(&cell.len()) && is_digits(cell) {
            let whole = cell.bytes().fold(0, |sum, digit| 10 * sum + u32::from(digit - b'0'));
            return Some(Self { value: whole.into(), spelling: Spelling::Unmarked });
        }
        if let Ok(value) = cell.parse::<f64>() {
            let spelling = spelling(cell, Mark::Point);
            return (!value.is_nan()).then_some(Self { value, spelling });
        }
        let cell = cell.replace('−', "-");
        Self::with_decimal_mark(&cell, Mark::Comma)
            .filter(|number| number.spelling != Spelling::Unmarked)
            .or_else(|| Self::with_decimal_mark(&cell, Mark::Point))
    }

    fn with_decimal_mark(cell: &str, mark: Mark) -> Option<Self> {
        let (whole, decimals) = cell.split_once(mark.symbol()).unwrap_or((cell, ""));
        let thousands = mark.other().symbol();
        let is_grouped = whole.contains(thousands);
        // With a single mark, `1,200` is read as ambiguous and not as grouped.
        let is_ambiguous = matches!(spelling(cell, mark.other()), Spelling::Ambiguous(_));
        if is_ambiguous || decimals.contains(thousands) {
            return None;
        }
        if is_grouped && !has_groups(whole, thousands) {
            return None;
        }
        let value: f64 = cell.replace(thousands, "").replace(',', ".").parse().ok()?;
        let spelling = if is_grouped { Spelling::Decimal(mark) } else { spelling(cell, mark) };
        (!value.is_nan()).then_some(Self { value, spelling })
    }

    /// The mark that can be read in two ways, if it has one.
    pub(super) fn ambiguous_mark(self) -> Option<Mark> {
        match self.spelling {
            Spelling::Ambiguous(mark) => Some(mark),
            _ => None,
        }
    }

    /// The value in a file whose thousands are set off by `thousands`.
    pub(super) fn value_with(self, thousands: Option<Mark>) -> f64 {
        match thousands {
            Some(mark) if self.spelling == Spelling::Ambiguous(mark) => as_thousands(self.value),
            _ => self.value,
        }
    }
}

/// The other reading of an ambiguous number: 1200 for 1.2.
pub(super) fn as_thousands(value: f64) -> f64 {
    (value * 1000.0).round()
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// How a number is spelled that has no mark but `mark`, and that once at most.
#[inline]
fn spelling(cell: &str, mark: Mark) -> Spelling {
    match cell.bytes().position(|byte| char::from(byte) == mark.symbol()) {
        None => Spelling::Unmarked,
        Some(at) if at + 4 == cell.len() && has_groups(cell, mark.symbol()) => {
            Spelling::Ambiguous(mark)
        }
        Some(_) => Spelling::Decimal(mark),
    }
}

/// Whether `mark` stands where it could set off thousands. In India the inner groups have two digits.
fn has_groups(whole: &str, mark: char) -> bool {
    let mut groups = whole.trim_start_matches(['-', '+']).split(mark);
    let (Some(first), Some(last)) = (groups.next(), groups.next_back()) else { return false };
    let has = |group: &str, fewest: usize| (fewest..=3).contains(&group.len()) && is_digits(group);
    has(first, 1) && !first.starts_with('0') && has(last, 3) && groups.all(|group| has(group, 2))
}

/// What the numbers of one file show about its use of each mark.
#[derive(Default)]
pub(super) struct Notation {
    is_decimal: [bool; 2],
    /// The first ambiguous number with each mark: what separates its line, and the error for it.
    first_ambiguous: [Option<(Separator, Box<ParseError>)>; 2],
}

impl Notation {
    /// Takes note of `number`. `error` makes an error that points at it.
    #[inline]
    pub(super) fn observe(
        &mut self,
        number: Number,
        separator: Separator,
        error: impl FnOnce(Fault, &str) -> Box<ParseError>,
    ) {
        match number.spelling {
            Spelling::Unmarked => {}
            Spelling::Decimal(mark) => self.is_decimal[mark as usize] = true,
            Spelling::Ambiguous(mark) => {
                self.first_ambiguous[mark as usize].get_or_insert_with(|| {
                    let fault = Fault::Other(match mark {
                        Mark::Point => "this point may be a decimal point or a thousands separator",
                        Mark::Comma => "this comma may be a decimal comma or a thousands separator",
                    });
                    (separator, error(fault, "a number that can be read in one way"))
                });
            }
        }
    }

    /// Whether some number has shown that `mark` begins decimals.
    pub(super) fn is_decimal(&self, mark: Mark) -> bool {
        self.is_decimal[mark as usize]
    }

    /// The mark that sets off thousands in the ambiguous numbers, once the whole file is observed.
    pub(super) fn thousands_mark(mut self) -> Result<Option<Mark>, TextError> {
        let mut thousands = None;
        for mark in [Mark::Point, Mark::Comma] {
            let Some((separator, error)) = self.first_ambiguous[mark as usize].take() else {
                continue;
            };
            // Spreadsheets separate with semicolons where the comma is the decimal mark.
            let usual = if separator == Separator::SEMICOLON { Mark::Comma } else { Mark::Point };
            // Between commas a bare `1.250` is too usual for one decimal comma to make it 1250.
            let is_bare = mark == Mark::Point && separator == Separator::COMMA;
            match (self.is_decimal(mark), self.is_decimal(mark.other())) {
                (false, true) if !is_bare => thousands = Some(mark),
                (false, false) if mark == usual => {}
                (true, false) => {}
                _ => {
                    let hint = "save the numbers without thousands separators, and with fewer or \
                                more than three decimals, as in 1200 or 1.2";
                    return Err(hinted(error, Some(hint)));
                }
            }
        }
        Ok(thousands)
    }
}
