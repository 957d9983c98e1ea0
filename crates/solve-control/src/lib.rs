//! One way to control long work: a time limit, cancellation and progress.
//!
//! A caller describes what it wants in a [`Control`] and hands it to a solver. The solver looks at
//! it every few hundred microseconds, and stops with the best that it has.
//!
//! ```
//! use solve_control::{CancelToken, Control};
//! use std::time::Duration;
//!
//! let token = CancelToken::new();
//! let control = Control::new()
//!     .time_limit(Duration::from_secs(5))
//!     .cancel_token(token.clone())
//!     .on_progress(|progress| eprintln!("{progress:?}"));
//! token.cancel(); // from any thread, while a solver runs under `control`
//! ```
//!
//! A solver starts a [`Watch`] from the control, and counts its steps on a [`Meter`].

mod control;
mod watch;

pub use control::{CancelToken, Control, Progress, Stopped};
pub use watch::{Meter, Watch};
/// The clock of the time limits. It is `std`'s, except in a browser, where that one panics.
pub use web_time::Instant;
