//! What the words in a table's header, and a few tags, mean.

mod accommodations;
mod headings;
mod key;
mod languages;
mod role;

pub(crate) use accommodations::is_accommodation;
pub(crate) use headings::reads_as_heading;
pub(crate) use key::{WordList, header_key};
pub(crate) use role::{Role, Word, is_also_name};
