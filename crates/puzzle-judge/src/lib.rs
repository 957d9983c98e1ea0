//! Runs a program on generated grids, compares its answers and shrinks what breaks it.
//!
//! The crate knows no puzzle. A [`Puzzle`] brings a generator, its cell characters and the right
//! answers; [`Stress`] does the rest.
//!
//! ```
//! # use grid_core::generate::{Catalogue, Generator, Shape, Sizing};
//! # static SHAPES: Catalogue = Catalogue::new(1..=5, &[Shape::new("random", "", Sizing::Any,
//! #     |canvas| canvas.fill(|_, random| b".x"[random.below(2)]))]);
//! # let generator = Generator::new(&SHAPES);
//! # #[cfg(unix)] {
//! use puzzle_judge::{Program, Puzzle, Stress};
//!
//! let count_x = Puzzle::new(generator, b".x", |input| vec![input.matches('x').count().to_string()]);
//! let finding = Stress::new(&count_x, &Program::new("echo", ["0"])).run()?;
//! assert_eq!(finding.unwrap().input.to_string(), "1\n1 1\nx\n");
//! # }
//! # Ok::<(), puzzle_judge::StressError>(())
//! ```

mod compare;
mod input;
mod moves;
mod process_group;
mod program;
mod puzzle;
mod rounds;
mod shrink;
mod smaller;
mod stress;
mod time_out;
mod trial;

pub use grid_core::generate::Generator;
pub use grid_core::{Point, Size};
pub use input::Input;
pub use program::Program;
pub use puzzle::Puzzle;
pub use stress::{Event, Stress, StressError};
pub use trial::{Failure, Finding};
