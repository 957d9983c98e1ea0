//! What the words in a table's header mean.

mod headings;
mod key;
mod languages;
mod role;

pub(super) use headings::reads_as_heading;
pub(crate) use key::{WordList, header_key};
pub(super) use role::{Role, Word, is_also_name};
