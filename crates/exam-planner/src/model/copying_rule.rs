//! A rule as it was asked for. Unlike a list of offsets, a distance also suits seats off the grid.

use std::fmt;
use std::str::FromStr;

use exam_seating::{Pitch, Rule, RuleError};

/// The rules that have a name.
const NAMES: [&str; 4] = ["classic", "sides", "cross", "around"];

/// Who can copy from whom. The default is `classic`.
///
/// As text it is `classic`, `sides`, `cross`, `around`, `distance=D` or `offsets=R,C/R,C/…`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
#[non_exhaustive]
pub enum CopyingRule {
    /// Seats at certain offsets in rows and columns can copy.
    Offsets(Rule),
    /// Seats closer than this can copy; seats exactly this far apart cannot.
    Distance(f64),
}

impl CopyingRule {
    /// The offsets that the rule comes to on a grid with this pitch.
    pub fn on_grid(&self, pitch: Pitch) -> Result<Rule, RuleError> {
        match self {
            Self::Offsets(rule) => Ok(rule.clone()),
            Self::Distance(distance) => Rule::distance(*distance, pitch),
        }
    }
}

impl Default for CopyingRule {
    fn default() -> Self {
        Self::Offsets(Rule::classic())
    }
}

impl From<Rule> for CopyingRule {
    fn from(rule: Rule) -> Self {
        Self::Offsets(rule)
    }
}

impl FromStr for CopyingRule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        match text.split_once('=') {
            Some((name, value)) if name.trim().eq_ignore_ascii_case("distance") => {
                let distance = value.trim().parse().ok().filter(|d| (1e-9..=1e9).contains(d));
                distance.map(Self::Distance).ok_or(RuleError::Distance)
            }
            _ => text.parse().map(Self::Offsets),
        }
    }
}

impl fmt::Display for CopyingRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = match self {
            Self::Distance(distance) => return write!(f, "distance={distance}"),
            Self::Offsets(rule) => rule,
        };
        if let Some(name) = NAMES.iter().find(|name| name.parse().as_ref() == Ok(rule)) {
            return f.write_str(name);
        }
        let offsets: Vec<String> =
            rule.offsets().iter().map(|(down, right)| format!("{down},{right}")).collect();
        if offsets.is_empty() {
            // No list of offsets can be empty, but the least distance means the same.
            return f.write_str("distance=0.000000001");
        }
        write!(f, "offsets={}", offsets.join("/"))
    }
}
