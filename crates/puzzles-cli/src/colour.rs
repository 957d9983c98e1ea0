//! Whether a stream gets colour. `--color` decides first, then the environment, then the stream.

use std::env;
use std::ffi::OsString;
use std::io::IsTerminal;

use anstream::AutoStream;
use anstream::stream::RawStream;
use clap::{ColorChoice, ValueEnum};

/// What `--color` says.
#[derive(Clone, Copy)]
pub(crate) struct Colour(ColorChoice);

impl Colour {
    /// Finds `--color` before the arguments are parsed, since help and usage errors obey it too.
    pub(crate) fn from_arguments(arguments: impl Iterator<Item = OsString>) -> Self {
        let (mut choice, mut is_value) = (ColorChoice::Auto, false);
        for word in arguments.take_while(|word| word != "--") {
            let word = word.to_string_lossy();
            let value = if is_value { Some(&*word) } else { word.strip_prefix("--color=") };
            choice =
                value.and_then(|value| ColorChoice::from_str(value, false).ok()).unwrap_or(choice);
            is_value = word == "--color";
        }
        Self(choice)
    }

    /// Whether text written to `stream` should be coloured.
    pub(crate) fn is_wanted(self, stream: &impl IsTerminal) -> bool {
        let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
        let is_wanted = match self.0 {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            _ if setting("NO_COLOR").is_some() => false,
            _ if setting("CLICOLOR_FORCE").is_some_and(|value| value != "0") => true,
            _ if setting("CLICOLOR").is_some_and(|value| value == "0") => false,
            _ => stream.is_terminal() && anstyle_query::term_supports_color(),
        };
        if is_wanted {
            // A Windows console prints escape sequences as text until it is asked to obey them.
            anstyle_query::windows::enable_ansi_colors();
        }
        is_wanted
    }

    /// `raw`, which now drops the colours of what is written unless they are wanted.
    pub(crate) fn stream<S: RawStream + IsTerminal>(self, raw: S) -> AutoStream<S> {
        if self.is_wanted(&raw) { AutoStream::always(raw) } else { AutoStream::never(raw) }
    }
}
