//! Every rule comes down to a list of offsets: two seats conflict if one is at such an offset
//! from the other. Copying is one-way, but a pair is ruled out whichever of them can copy.

use std::fmt;
use std::str::FromStr;

use grid_core::Point;

/// The most rows or columns that a rule may span.
const MAX_REACH: isize = 64;

/// The rules that have names, each with its offsets as [`Rule::offsets`] gives them.
const NAMED: [(&str, &[(isize, isize)]); 4] = [
    ("classic", CLASSIC),
    ("sides", &[(0, 1)]),
    ("cross", &[(0, 1), (1, 0)]),
    ("around", &[(0, 1), (1, -1), (1, 0), (1, 1)]),
];
const CLASSIC: &[(isize, isize)] = &[(0, 1), (1, -1), (1, 1)];

/// The distance between neighbouring rows and between neighbouring columns. As text: `ROW,COL`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Pitch {
    row: f64,
    col: f64,
}

impl Pitch {
    /// A pitch from two positive lengths in any one unit.
    ///
    /// # Errors
    /// Unless both are from 1e-9 to 1e9.
    pub fn new(row: f64, col: f64) -> Result<Self, RuleError> {
        let valid = is_length(row) && is_length(col);
        valid.then_some(Self { row, col }).ok_or(RuleError::Pitch)
    }

    /// The distance between neighbouring rows.
    pub fn row(self) -> f64 {
        self.row
    }

    /// The distance between neighbouring columns.
    pub fn col(self) -> f64 {
        self.col
    }

    /// The straight-line distance between two seats.
    pub fn distance(self, a: Point, b: Point) -> f64 {
        self.length(a.row.abs_diff(b.row), a.col.abs_diff(b.col))
    }

    /// Avoids `hypot`, whose last digit differs between machines.
    fn length(self, rows: usize, cols: usize) -> f64 {
        let (down, across) = (rows as f64 * self.row, cols as f64 * self.col);
        (down * down + across * across).sqrt()
    }
}

impl Default for Pitch {
    fn default() -> Self {
        Self { row: 1.0, col: 1.0 }
    }
}

impl fmt::Display for Pitch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

impl FromStr for Pitch {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (row, col) = pair(text).ok_or(RuleError::Pitch)?;
        Self::new(row, col)
    }
}

/// Which pairs of seats may not both be taken. The default is [`Rule::classic`].
///
/// It displays as its name or its offsets, which parse to the same rule.
///
/// ```
/// # use exam_seating::{Point, Rule};
/// let rule: Rule = "distance=1.5".parse()?;
/// assert!(rule.conflicts(Point::new(0, 0), Point::new(1, 1)));
/// # Ok::<(), exam_seating::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Rule {
    /// Sorted, each pointing forward in reading order.
    offsets: Vec<(isize, isize)>,
}

impl Rule {
    /// The judges' rule: left, right, front-left and front-right.
    pub fn classic() -> Self {
        Self { offsets: CLASSIC.to_vec() }
    }

    /// Seats closer than `distance` conflict; seats exactly that far apart do not.
    ///
    /// # Errors
    /// Unless `distance` is from 1e-9 to 1e9 and spans at most 64 rows and columns.
    pub fn distance(distance: f64, pitch: Pitch) -> Result<Self, RuleError> {
        if !is_length(distance) {
            return Err(RuleError::Distance);
        }
        // In binary, 3 × 0.7 falls just short of 2.1; people mean them to be equal.
        let limit = distance * (1.0 - 1e-12);
        let beyond = MAX_REACH + 1;
        let offsets =
            (0..=beyond).flat_map(|down| (-beyond..=beyond).map(move |right| (down, right)));
        Self::from_offsets(offsets.filter(|&(down, right)| {
            (down, right) > (0, 0)
                && pitch.length(down.unsigned_abs(), right.unsigned_abs()) < limit
        }))
    }

    /// Each `(rows, columns)` offset and its opposite conflict.
    ///
    /// # Errors
    /// If an offset is zero, or spans more than 64 rows or columns.
    pub fn from_offsets(
        offsets: impl IntoIterator<Item = (isize, isize)>,
    ) -> Result<Self, RuleError> {
        let forward =
            |(down, right): (isize, isize)| match down.unsigned_abs().max(right.unsigned_abs()) {
                0 => Err(RuleError::ZeroOffset),
                reach if reach > MAX_REACH as usize => Err(RuleError::Reach),
                _ => Ok((down, right).max((-down, -right))),
            };
        let mut offsets = offsets.into_iter().map(forward).collect::<Result<Vec<_>, _>>()?;
        offsets.sort_unstable();
        offsets.dedup();
        Ok(Self { offsets })
    }

    /// Reads `classic`, `sides`, `cross`, `around`, `distance=D` or `offsets=R,C/R,C/…`.
    /// Only `distance=` depends on `pitch`.
    ///
    /// # Errors
    /// If `text` is none of these, or its numbers make no rule.
    pub fn parse(text: &str, pitch: Pitch) -> Result<Self, RuleError> {
        let text = text.to_ascii_lowercase();
        let (name, value) =
            text.split_once('=').map_or((&*text, None), |(name, value)| (name, Some(value)));
        match (name.trim(), value) {
            ("distance", Some(value)) => {
                Self::distance(value.trim().parse().map_err(|_| RuleError::Distance)?, pitch)
            }
            ("offsets", Some(list)) => {
                let offsets: Option<Vec<_>> = list.split('/').map(pair).collect();
                Self::from_offsets(offsets.ok_or(RuleError::Offsets)?)
            }
            (name, None) => {
                let named = NAMED.iter().find(|named| named.0 == name).ok_or(RuleError::Unknown)?;
                Ok(Self { offsets: named.1.to_vec() })
            }
            _ => Err(RuleError::Unknown),
        }
    }

    /// The conflicting `(rows, columns)` offsets that point forward in reading order, sorted.
    /// Their opposites conflict too.
    pub fn offsets(&self) -> &[(isize, isize)] {
        &self.offsets
    }

    /// Whether students on `a` and `b` could copy. A seat does not conflict with itself.
    pub fn conflicts(&self, a: Point, b: Point) -> bool {
        let (first, second) = (a.min(b), a.max(b));
        let offset =
            ((second.row - first.row) as isize, second.col.wrapping_sub(first.col) as isize);
        self.offsets.binary_search(&offset).is_ok()
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::classic()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = NAMED.iter().find(|named| named.1 == self.offsets) {
            return f.write_str(name);
        }
        let offsets: Vec<_> =
            self.offsets.iter().map(|(down, right)| format!("{down},{right}")).collect();
        match offsets[..] {
            // At the default pitch, no two seats are closer than this.
            [] => f.write_str("distance=1"),
            _ => write!(f, "offsets={}", offsets.join("/")),
        }
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::parse(text, Pitch::default())
    }
}

/// A rule or a pitch that makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// No rule has this name.
    #[error("expected classic, sides, cross, around, distance=D or offsets=R,C/R,C/...")]
    Unknown,
    /// The distance is not a positive number.
    #[error("the distance must be a positive number from 1e-9 to 1e9, as in distance=1.5")]
    Distance,
    /// The pitch is not two positive numbers.
    #[error("the pitch must be two positive numbers ROW,COL from 1e-9 to 1e9, as in 0.9,0.55")]
    Pitch,
    /// The offsets are not pairs of whole numbers.
    #[error("offsets are pairs of whole numbers joined by `/`, as in offsets=0,1/1,-1")]
    Offsets,
    /// An offset is `0,0`.
    #[error("the offset 0,0 would make every seat conflict with itself")]
    ZeroOffset,
    /// The rule spans more than 64 rows or columns.
    #[error("the rule reaches further than the limit of {MAX_REACH} rows or columns")]
    Reach,
}

/// Positive, and small and large enough that its square is an ordinary number.
fn is_length(value: f64) -> bool {
    (1e-9..=1e9).contains(&value)
}

fn pair<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text.split_once(',')?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_rule_are_equal() {
        assert_eq!("offsets=0,-1/-1,-1/-1,1/1,1".parse(), Ok(Rule::classic()));
        assert_eq!("distance=1.5".parse::<Rule>(), "Around".parse());
    }

    #[test]
    fn seats_exactly_at_the_distance_do_not_conflict() {
        let rule = Rule::distance(2.1, Pitch::new(9.0, 0.7).unwrap()).unwrap();
        assert_eq!(rule.offsets(), [(0, 1), (0, 2)]);
    }

    #[test]
    fn nonsense_is_refused_by_cause() {
        for (text, error) in [
            ("offsets=0,0", RuleError::ZeroOffset),
            ("offsets=", RuleError::Offsets),
            ("offsets=-9223372036854775808,1", RuleError::Reach),
            ("distance=-1", RuleError::Distance),
            ("distance=nan", RuleError::Distance),
            ("distance=1e9", RuleError::Reach),
            ("king", RuleError::Unknown),
        ] {
            assert_eq!(text.parse::<Rule>(), Err(error), "{text}");
        }
    }
}
