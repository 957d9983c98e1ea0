//! Results as tables and as a page. Whatever came from a user's file stays text in all of them.

mod chart;
mod collation;
mod page;
mod results;
mod sheet;

pub use page::Names;
pub use results::CapacityTable;
