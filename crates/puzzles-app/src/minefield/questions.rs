//! What files can leave in doubt. The page asks, and sends the files again with the answer.

use grid_core::text::wording::printable;
use serde::{Deserialize, Serialize};

use crate::bytes::NamedFile;
use crate::reply::Failure;

#[derive(Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Answer {
    RadiiInCells,
    RadiiInMetres,
    ReplaceCosts,
    MultiplyCosts,
    ReplaceHazards,
    AddHazards,
    /// What is a wall and what is open ground, as `ReadOptions` has them.
    Symbols {
        wall: Option<String>,
        open: Option<String>,
    },
}

impl Answer {
    pub(super) fn names_symbols(&self) -> bool {
        matches!(self, Self::Symbols { .. })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase", tag = "kind")]
pub(super) enum Question {
    /// Each answer comes with the label of its button.
    Choice { text: String, choices: Vec<(Answer, &'static str)> },
    /// Why a file cannot be read, unless perhaps its walls or its open ground are named.
    Symbols { problems: Vec<String> },
}

/// Why files were not opened.
pub(super) enum Stop {
    Question(Question),
    Failure(Failure),
}

impl<E: Into<Failure>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failure(error.into())
    }
}

/// Whether the first of the two `choices` is among the `answers`. If neither is, it asks.
pub(super) fn is_first(
    answers: &[Answer],
    text: String,
    choices: [(Answer, &'static str); 2],
) -> Result<bool, Stop> {
    match choices.iter().position(|(answer, _)| answers.contains(answer)) {
        Some(chosen) => Ok(chosen == 0),
        None => Err(Stop::Question(Question::Choice { text, choices: choices.into() })),
    }
}

/// A message that begins with the name of the file.
pub(super) fn about(file: &NamedFile, message: impl std::fmt::Display) -> String {
    format!("{}: {message}", printable(&file.name))
}
