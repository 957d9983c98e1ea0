//! What the definitions of the flags share.

use std::num::NonZeroU8;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

pub(crate) const ROOMS: &str = "Rooms";
pub(crate) const STUDENTS: &str = "Students";
pub(crate) const ANSWERS: &str = "Answers to questions";
pub(crate) const CHANGES: &str = "Changes";
pub(crate) const ATTENDANCE: &str = "After the exam";
pub(crate) const OUTPUT: &str = "Output";

/// A longer time limit could not be added to an instant.
const MAX_SECONDS: f64 = 1e9;

/// Unlike `clap::ValueEnum`, this lists the names without the comments on the variants.
pub(crate) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err: std::error::Error + Send + Sync> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

pub(crate) fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number: &f64| *number > 0.0 && number.is_finite());
    number.ok_or("expected a positive number")
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = positive(text).or(Err("expected a positive number of seconds"))?;
    Ok(Duration::from_secs_f64(seconds.min(MAX_SECONDS)))
}

pub(crate) fn digits(text: &str) -> Result<usize, &'static str> {
    let digits: NonZeroU8 = text.parse().or(Err("expected a whole number from 1 to 255"))?;
    Ok(digits.get().into())
}

/// A tag has no `=`, but the text may.
pub(crate) fn text_and_tag(pair: &str) -> Result<(String, String), &'static str> {
    let (text, tag) =
        pair.rsplit_once('=').ok_or("expected TEXT=TAG, such as 'extra time 50%=extra-time'")?;
    Ok((text.trim().into(), tag.trim().into()))
}

pub(crate) fn yes_or_no(text: &str) -> Result<bool, &'static str> {
    match &*text.to_lowercase() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => Err("expected yes or no"),
    }
}
