//! What the YAML file of a ROS map says. Every key but `mode` is needed, and others are ignored.

use std::collections::BTreeMap;
use std::io::Read;

use grid_core::text::{self, Fault, TextError};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_saphyr::{Error, Location, Spanned};

use crate::Frame;
use crate::formats::lines::error_in;

/// The most bytes in the description of a map.
const LARGEST: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Trinary,
    Scale,
    Raw,
}

#[derive(Debug)]
pub(in crate::formats) struct Description {
    /// The path of the picture, as written.
    pub(in crate::formats) image: String,
    pub(super) frame: Frame,
    pub(super) negate: bool,
    pub(super) mode: Mode,
    pub(super) free_threshold: f64,
    pub(super) occupied_threshold: f64,
}

/// The values as text, because the map server takes numbers and flags that YAML does not.
#[derive(Deserialize)]
struct Values {
    image: String,
    resolution: String,
    origin: Vec<String>,
    negate: String,
    occupied_thresh: String,
    free_thresh: String,
    mode: Option<String>,
}

impl Description {
    pub(in crate::formats) fn read(input: impl Read) -> Result<Self, TextError> {
        let file = File::read(input)?;
        let values: Values = file.parse()?;
        if values.image.is_empty() {
            return Err(file.unusable("image"));
        }
        let resolution = values.resolution.parse().ok();
        let resolution = resolution
            .filter(|&metres| Frame::new(metres, [0.0; 3]).is_some())
            .ok_or_else(|| file.unusable("resolution"))?;
        let frame = origin(&values.origin).and_then(|origin| Frame::new(resolution, origin));
        let threshold = |key: &str, share: &str| {
            let share = share.parse().ok().filter(|share| (0.0..=1.0).contains(share));
            share.ok_or_else(|| file.unusable(key))
        };
        Ok(Self {
            image: values.image,
            frame: frame.ok_or_else(|| file.unusable("origin"))?,
            negate: flag(&values.negate).ok_or_else(|| file.unusable("negate"))?,
            occupied_threshold: threshold("occupied_thresh", &values.occupied_thresh)?,
            free_threshold: threshold("free_thresh", &values.free_thresh)?,
            mode: match values.mode.map(|name| name.to_ascii_lowercase()).as_deref() {
                Some("trinary") | None => Mode::Trinary,
                Some("scale") => Mode::Scale,
                Some("raw") => Mode::Raw,
                Some(_) => return Err(file.unusable("mode")),
            },
        })
    }
}

fn origin(numbers: &[String]) -> Option<[f64; 3]> {
    let [x, y, yaw] = numbers else { return None };
    // The map saver writes `nan` or `-nan` for a map that was given no orientation.
    let is_unset = yaw.trim_start_matches(['-', '+', '.']).eq_ignore_ascii_case("nan");
    Some([x.parse().ok()?, y.parse().ok()?, if is_unset { 0.0 } else { yaw.parse().ok()? }])
}

fn flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "y" | "on" => Some(true),
        "false" | "no" | "n" | "off" => Some(false),
        number => number.parse::<i32>().ok().map(|number| number != 0),
    }
}

/// What should be written for `key`.
fn expected(key: &str) -> String {
    let form = match key {
        "image" => "the path of a picture",
        "resolution" => "the metres per pixel, such as 0.05",
        "origin" => "three finite numbers, [x, y, yaw]",
        "negate" => "0 or 1",
        "mode" => "trinary, scale or raw",
        _ => "a number from 0 to 1",
    };
    format!("`{key}:` with {form}")
}

/// The text, and where the value of each key begins, so that an error can name both.
struct File {
    text: String,
    starts: BTreeMap<String, usize>,
}

impl File {
    fn read(input: impl Read) -> Result<Self, TextError> {
        let mut bytes = Vec::new();
        input.take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
        // Web pages turn spaces into no-break spaces, and Ctrl-Z once ended a file.
        let text = text::decode(&bytes).trim_end_matches('\u{1a}').replace(['\u{a0}', '\t'], " ");
        let mut file = Self { text, starts: BTreeMap::new() };
        if bytes.len() > LARGEST {
            let fault = "this is too long for the description of a map";
            return Err(file.error(0, fault, "2^20 bytes at most".into()));
        }
        for (key, value) in file.parse::<BTreeMap<String, Spanned<IgnoredAny>>>()? {
            let start = file.offset(value.referenced);
            file.starts.insert(key, start);
        }
        Ok(file)
    }

    /// Reads the first document, as the map server does.
    fn parse<T: DeserializeOwned>(&self) -> Result<T, TextError> {
        let first = serde_saphyr::iter_from_str(&self.text).next();
        let first = first.ok_or_else(|| self.error(0, "this is empty", expected("image")))?;
        first.map_err(|error| self.explained(error.without_snippet()))
    }

    fn explained(&self, error: &Error) -> TextError {
        let at = error.location().map_or(0, |location| self.offset(location));
        let earlier = self.starts.iter().filter(|&(_, &start)| start <= at);
        match (error, earlier.max_by_key(|&(_, &start)| start)) {
            (Error::SerdeMissingField { field, .. }, _) => {
                let fault = "the description of this ROS map lacks a key";
                self.error(self.text.trim_end().len(), fault, expected(field))
            }
            (Error::DuplicateMappingKey { key, .. }, _) => {
                let key = text::wording::printable(key.as_deref().unwrap_or("key"));
                self.error(at, "this key is given twice", format!("one `{key}:`"))
            }
            (_, Some((key, _))) => self.unusable(key),
            (_, None) => {
                let message = error.to_string();
                let reason = message.split(" at line ").next().unwrap_or_default();
                let expected = format!("`key: value` ({})", text::wording::printable(reason));
                self.error(at, "this is not valid YAML", expected)
            }
        }
    }

    fn unusable(&self, key: &str) -> TextError {
        let at = self.starts.get(key).copied().unwrap_or_default();
        self.error(at, "this value cannot be used", expected(key))
    }

    fn error(&self, at: usize, fault: &'static str, expected: String) -> TextError {
        error_in(&self.text, 1, at, Fault::Other(fault), expected).into()
    }

    /// The byte at which `location` lies.
    fn offset(&self, location: Location) -> usize {
        let [line, column] = [location.line(), location.column()].map(|n| n.saturating_sub(1));
        let start: usize = self.text.split_inclusive('\n').take(line as usize).map(str::len).sum();
        let before = self.text[start..].chars().take(column as usize);
        start + before.map(char::len_utf8).sum::<usize>()
    }
}
