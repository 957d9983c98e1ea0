//! The ways to solve a room, and why one may refuse it.

use std::str::FromStr;

use grid_core::text::{UnknownName, parse_choice};
use solve_control::Stopped;

/// How a room is solved. Every method that takes a room gives the same count.
///
/// As text it is `auto`, `matching`, `row-dp` or `memo-dp`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr,
)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Matching where the conflicts can be two-coloured, and otherwise a search.
    #[default]
    Auto,
    /// The seats less a maximum matching. Close to linear time in practice.
    Matching,
    /// Bottom-up over the bitmasks of each row. Exponential in the width.
    RowDp,
    /// Top-down and memoised, over a row and the mask in front of it. Exponential in the width.
    MemoDp,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[Self::Auto, Self::Matching, Self::RowDp, Self::MemoDp];

    /// The method as text.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A few words about the method, for a menu.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Auto => "The fastest for each room",
            Self::Matching => {
                "The seats less a maximum matching, for conflicts that can be two-coloured"
            }
            Self::RowDp => "Bottom-up over row bitmasks, up to 20 columns",
            Self::MemoDp => "Top-down and memoised over row bitmasks, up to 20 columns",
        }
    }
}

impl FromStr for Method {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        parse_choice(text, "a method", Self::ALL)
    }
}

/// A room that the chosen method cannot take. [`Method::Auto`] only refuses one that is too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The room has more than 2^28 cells.
    #[error("the room is larger than the limit of 2^28 cells")]
    TooLarge,
    /// The room has more columns than the given limit of a DP.
    #[error("the room is too wide for {0}, which takes at most {1} columns")]
    TooWide(Method, usize),
    /// The table of a DP would have more than 2^26 entries.
    #[error("the room is too tall for {0}, whose table holds at most 2^26 row masks")]
    TooTall(Method),
    /// The rule reaches past the next row, which a DP over rows cannot see.
    #[error("{0} looks one row ahead, but this rule reaches further")]
    ReachesTooFar(Method),
    /// The conflicts of the room have an odd cycle.
    #[error("matching needs conflicts that can be two-coloured, and here they cannot")]
    NotTwoColourable,
    /// The system will not give the memory that the room needs, which is about this many bytes.
    #[error("out of memory: solving the room takes about {} MB more", .0 >> 20)]
    OutOfMemory(u64),
}

/// Why a method gave no result.
#[derive(Debug)]
pub(crate) enum Unsolved {
    Refused(SolveError),
    Stopped(Stopped),
}

impl From<SolveError> for Unsolved {
    fn from(error: SolveError) -> Self {
        Self::Refused(error)
    }
}

impl From<Stopped> for Unsolved {
    fn from(reason: Stopped) -> Self {
        Self::Stopped(reason)
    }
}
