//! What [`ReadOptions::wall`] and [`ReadOptions::open`] make of a symbol, or of a value.

use std::borrow::Cow;

use grid_core::text::Alphabet;
use grid_core::text::wording::quoted;

use super::ReadOptions;
use super::picture::UNKNOWN_CELL;
use crate::field::{GOAL, START};
use crate::marks::{OBSTACLE, OPEN};

/// Walls and open ground that cannot be named so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LegendError {
    /// One of the two lists has nothing in it.
    #[error("a list of walls or of open ground cannot be empty")]
    Empty,
    /// This symbol or value was given these two meanings.
    #[error("{} cannot be both {} and {}", quoted(.0), .1, .2)]
    Both(String, &'static str, &'static str),
    /// The map is a matrix, and this was named as one of its values.
    #[error("this is a matrix, so its walls and open ground are lists of numbers, and {} is none", quoted(.0))]
    NotNumber(String),
    /// The map was also to be inverted.
    #[error("a map cannot be inverted if its walls or its open ground are named")]
    Inverted,
}

/// `text` less the characters that only say how others are shown, and with plain spaces.
pub(super) fn as_seen(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.replace(['\u{fe0e}', '\u{fe0f}', '\u{feff}'], "").replace('\u{a0}', " ").into()
}

/// The meaning of each character of a text map: `OPEN`, or the symbol of an obstacle or a mine.
pub(super) struct Symbols<'a> {
    options: &'a ReadOptions,
    wall: Cow<'a, str>,
    open: Cow<'a, str>,
    /// The symbol of an obstacle that cannot have its own.
    plain_wall: u8,
}

impl<'a> Symbols<'a> {
    pub(super) fn new(options: &'a ReadOptions) -> Self {
        let [wall, open] =
            [&options.wall, &options.open].map(|list| as_seen(list.as_deref().unwrap_or("")));
        let plain_wall = b"@#%&X".iter().copied().find(|&own| !is_mine(options, own.into()));
        Self { options, wall, open, plain_wall: plain_wall.unwrap_or(OBSTACLE) }
    }

    /// Fails if a symbol has two meanings.
    pub(super) fn check(&self) -> Result<(), LegendError> {
        let Self { options, wall, open, .. } = self;
        let both = |symbol: char, one, other| Err(LegendError::Both(symbol.into(), one, other));
        // People put commas between the symbols of both lists.
        if let Some(symbol) = wall.chars().find(|&symbol| symbol != ',' && open.contains(symbol)) {
            return both(symbol, "a wall", "open ground");
        } else if let Some(symbol) = wall.chars().find(|&own| options.terrain.cost(own).is_some()) {
            return both(symbol, "a wall", "a kind of ground");
        } else if let Some(symbol) = open.chars().find(|&symbol| is_mine(options, symbol)) {
            return both(symbol, "a mine", "open ground");
        }
        Ok(())
    }

    /// The meaning of `symbol`, if the options name it.
    pub(super) fn named(&self, symbol: char) -> Option<u8> {
        let is_wall = self.wall.contains(symbol);
        if !is_wall && self.open.contains(symbol) || self.options.terrain.cost(symbol).is_some() {
            Some(OPEN)
        } else if self.options.mines.was_given(symbol) {
            Some(symbol as u8)
        } else {
            is_wall.then(|| self.as_wall(symbol))
        }
    }

    /// The meaning of `symbol` in a Moving AI map, if it has one.
    pub(super) fn in_moving_ai(&self, symbol: char) -> Option<u8> {
        self.named(symbol).or(match symbol {
            '.' | 'G' | 'S' => Some(OPEN),
            '@' | 'O' | 'T' | 'W' => Some(symbol as u8),
            _ => None,
        })
    }

    /// The meaning of `symbol` in a maze, if it has one. If only one list was given, all else is in
    /// the other.
    pub(super) fn in_maze(&self, symbol: char) -> Option<u8> {
        if symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER {
            return None;
        }
        self.named(symbol).or_else(|| match symbol {
            'S' | 'G' | 'E' => Some(OPEN),
            _ if self.open.is_empty() => Some(OPEN),
            _ if self.wall.is_empty() => Some(self.as_wall(symbol)),
            _ => None,
        })
    }

    /// `START` or `GOAL`, if `symbol` marks that end in a maze.
    pub(super) fn end(&self, symbol: char) -> Option<u8> {
        let end = match symbol {
            'S' => START,
            'G' | 'E' => GOAL,
            _ => return None,
        };
        let is_plain_ground = self.options.terrain.cost(symbol).is_none();
        (is_plain_ground && self.in_maze(symbol) == Some(OPEN)).then_some(end)
    }

    /// Whether either list has a digit.
    pub(super) fn names_a_digit(&self) -> bool {
        self.wall.chars().chain(self.open.chars()).any(|symbol| symbol.is_ascii_digit())
    }

    /// Whether a list is numbers such as `-1,0`, whose characters are not meant one by one.
    pub(super) fn lists_values(&self) -> bool {
        let is_values = |list: &Option<String>| {
            list.as_ref().is_some_and(|text| text.contains([',', '-'])) && numbers(list).is_ok()
        };
        is_values(&self.options.wall) || is_values(&self.options.open)
    }

    /// Whether a list has this separator as a symbol, and not between its other symbols or values.
    pub(super) fn is_named_alone(&self, separator: char) -> bool {
        let is_symbol = |list: &Cow<str>| {
            let is_item =
                |item: &str| item.chars().count() == 1 || item.trim().parse::<f64>().is_ok();
            let items = || list.split(separator);
            list.contains(separator) && !items().all(|item| is_item(item.trim_end_matches(',')))
        };
        [&self.wall, &self.open].into_iter().any(is_symbol)
    }

    /// A wall keeps its own symbol, unless that means something else in what is printed.
    fn as_wall(&self, symbol: char) -> u8 {
        let is_taken = || [OPEN, START, GOAL, UNKNOWN_CELL].contains(&(symbol as u8));
        if Alphabet::can_hold(symbol) && !is_taken() { symbol as u8 } else { self.plain_wall }
    }
}

fn is_mine(options: &ReadOptions, symbol: char) -> bool {
    options.mines.was_given(symbol) && !options.mines.is_obstacle(symbol)
}

/// Which values of a matrix are obstacles.
pub(super) struct Values {
    wall: Vec<f64>,
    open: Vec<f64>,
    /// The answer for each `i8`. Walls lie at random, so a search of the lists is mispredicted.
    of_small: [Option<bool>; 256],
}

impl Values {
    /// If the options name no values, they are 0 and 1.
    pub(super) fn new(options: &ReadOptions) -> Result<Self, LegendError> {
        if !options.has_legend() {
            let wall = f64::from(!options.invert);
            return Ok(Self::of(vec![wall], vec![1.0 - wall]));
        }
        let (wall, open) = (numbers(&options.wall)?, numbers(&options.open)?);
        match wall.iter().find(|&&value| has(&open, value)) {
            Some(value) => Err(LegendError::Both(value.to_string(), "a wall", "open ground")),
            None => Ok(Self::of(wall, open)),
        }
    }

    fn of(wall: Vec<f64>, open: Vec<f64>) -> Self {
        let mut values = Self { wall, open, of_small: [None; 256] };
        values.of_small = std::array::from_fn(|byte| values.search((byte as i8).into()));
        values
    }

    /// The same values as a type of less precision holds them.
    pub(super) fn rounded(self, round: fn(f64) -> f64) -> Self {
        let [wall, open] = [self.wall, self.open].map(|list| list.into_iter().map(round).collect());
        Self::of(wall, open)
    }

    /// Whether `value` is an obstacle, if that is known. NaN is never open unless it was named.
    #[inline]
    pub(super) fn is_wall(&self, value: f64) -> Option<bool> {
        let small = value as i8;
        if f64::from(small) == value {
            self.of_small[usize::from(small as u8)]
        } else {
            self.search(value)
        }
    }

    fn search(&self, value: f64) -> Option<bool> {
        if has(&self.wall, value) {
            Some(true)
        } else if has(&self.open, value) || self.open.is_empty() && !value.is_nan() {
            Some(false)
        } else {
            self.wall.is_empty().then_some(true)
        }
    }
}

fn has(values: &[f64], value: f64) -> bool {
    values.iter().any(|&own| own == value || own.is_nan() && value.is_nan())
}

fn numbers(list: &Option<String>) -> Result<Vec<f64>, LegendError> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let words = list.split([',', ';', ' ']).filter(|word| !word.is_empty());
    let number = |word: &str| word.parse().map_err(|_| LegendError::NotNumber(word.into()));
    let numbers = words.map(number).collect::<Result<Vec<f64>, _>>()?;
    if numbers.is_empty() { Err(LegendError::NotNumber(list.clone())) } else { Ok(numbers) }
}
