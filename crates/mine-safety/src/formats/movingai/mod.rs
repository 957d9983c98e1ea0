//! The maps and scenario files of the Moving AI pathfinding benchmarks.
//!
//! Line ends, byte order marks, UTF-16, blank lines and the kind of space between words make no
//! difference.
//!
//! ```
//! use mine_safety::{Mines, Moves, movingai};
//!
//! let map = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
//! let scenarios = "version 1\n0 tiny.map 3 2 0 0 2 0 4\n";
//! let field = movingai::read_map(map.as_bytes(), &Mines::default())?;
//! let scenario = movingai::read_scenarios(scenarios.as_bytes(), field.size())?[0];
//! let index = field.route_index(Moves::Eight);
//! let length = index.length(&mut index.scratch(), scenario.start, scenario.goal);
//! assert_eq!(length.map(|length| length.to_f64()), Some(scenario.length));
//! # Ok::<(), mine_safety::TextError>(())
//! ```

mod map;
mod scenarios;

#[cfg(feature = "formats")]
pub(super) use map::read_map_with_ground;
pub use map::{detect_map, read_map};
pub use scenarios::{Scenario, ScenarioFile, read_scenario_file, read_scenarios};
