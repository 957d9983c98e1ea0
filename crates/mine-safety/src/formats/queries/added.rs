//! The columns that hold the answers to a table of queries.

use grid_core::Point;
use strum::{EnumString, IntoStaticStr};

use crate::{Route, RouteAnswer};

/// A column that the answers add. Its title is its name, and they come in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Added {
    Length,
    Cost,
    Metres,
    ReachesGoal,
    ReachedRow,
    ReachedCol,
    ReachedX,
    ReachedY,
    Clear,
    Proved,
}

impl Added {
    pub(super) fn cell(self, answer: &RouteAnswer) -> String {
        let (route, clearing) = (answer.route.as_ref(), answer.clearing.as_ref());
        let amount = |amount: Option<f64>| format!("{:.8}", amount.unwrap_or(f64::INFINITY));
        let end = route.map(|_| answer.reached.unwrap_or(answer.goal));
        let position = || answer.position(end?.into());
        let cell = match self {
            Self::Length => Some(route.map_or(amount(None), |own| own.shown_length().to_string())),
            Self::Cost => Some(amount(route.and_then(Route::cost))),
            Self::Metres => Some(amount(answer.metres())),
            Self::ReachesGoal => Some(answer.reaches_goal().to_string()),
            Self::ReachedRow => end.map(|cell| (cell.row + 1).to_string()),
            Self::ReachedCol => end.map(|cell| (cell.col + 1).to_string()),
            Self::ReachedX => position().map(|[x, _]| x.to_string()),
            Self::ReachedY => position().map(|[_, y]| y.to_string()),
            // In its brackets, no spreadsheet takes the cell `1,3` for a number.
            Self::Clear => clearing.map(|clearing| serde_json::json!(clearing.mines).to_string()),
            Self::Proved => clearing.map(|clearing| clearing.is_proved().to_string()),
        };
        cell.unwrap_or_default()
    }

    /// Whether `text` is written just as a [`cell`](Self::cell) of this column is, or is empty.
    pub(super) fn could_hold(self, text: &str) -> bool {
        let number = text.parse::<f64>();
        text.is_empty()
            || match self {
                Self::Length | Self::Cost | Self::Metres => {
                    let decimals = text.split_once('.').map(|(_, decimals)| decimals.len());
                    text == "inf" || number.is_ok() && decimals == Some(8)
                }
                Self::ReachesGoal | Self::Proved => text.parse::<bool>().is_ok(),
                Self::ReachedRow | Self::ReachedCol | Self::ReachedX | Self::ReachedY => {
                    number.is_ok()
                }
                Self::Clear => serde_json::from_str::<Vec<Point>>(text).is_ok(),
            }
    }
}
