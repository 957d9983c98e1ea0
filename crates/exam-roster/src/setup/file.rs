//! Reads the set-up file through the definitions of the flags: `spare = 12` is `--spare=12`. So the
//! two cannot disagree, and this file names no key but `room` and `lang`.

use std::error::Error;
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::error::{ContextKind, ContextValue};
use clap::{Arg, ArgAction, Args, Command};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{LanguageChoice, RoomSetup, Setup};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Origin};
use crate::text;
use crate::wording::{escape_controls, listed, quoted};

const MAX_MEGABYTES: usize = 1;
const BACKSLASHES: &str =
    "write a path with `/`, or put it in single quotation marks to keep its `\\`";

type Value<'a> = Spanned<DeValue<'a>>;

pub(super) fn read(origin: Origin, folder: &Path, input: impl Read) -> Result<Setup, Diagnostic> {
    let text = text::decode(&origin, &text::read(&origin, input, MAX_MEGABYTES)?)?;
    let file = SetupFile { origin, text: &text, folder };
    let mut table = DeTable::parse(&text).map_err(|error| file.syntax_error(&error))?.into_inner();
    let rooms = table.remove("room");
    let mut setup: Setup = file.parse(&table, "a set-up file", 0)?;
    if let Some(LanguageChoice::File(path)) = &mut setup.lang {
        *path = folder.join(&path);
    }
    for room in rooms.iter().flat_map(items) {
        setup.rooms.push(file.room(room)?);
    }
    Ok(setup)
}

struct SetupFile<'a> {
    origin: Origin,
    text: &'a str,
    /// What paths are relative to.
    folder: &'a Path,
}

impl SetupFile<'_> {
    /// A table, or the bare name of a file.
    fn room(&self, value: &Value) -> Result<RoomSetup, Diagnostic> {
        let Some(table) = value.get_ref().as_table() else {
            return self.path("room", value).map(RoomSetup::new);
        };
        let room: RoomSetup = self.parse(table, "a room", value.span().start)?;
        if room.file.as_os_str().is_empty() {
            return Err(self.invalid("room", value, "it has no `file`"));
        }
        Ok(room)
    }

    fn parse<T: Args>(&self, table: &DeTable, place: &str, start: usize) -> Result<T, Diagnostic> {
        let (mut command, mut all) = (command_of::<T>(), Vec::new());
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in entries {
            let name: &str = key.get_ref();
            let Some(flag) = command.get_arguments().find(|flag| flag.get_long() == Some(name))
            else {
                return Err(self.unknown_key(name, key.span().start, place, &command));
            };
            let arguments = self.arguments(flag, name, value)?;
            // Parsed alone first, so that an error can point at its key.
            if let Err(error) = command.try_get_matches_from_mut(&arguments) {
                return Err(self.invalid(name, value, &cause(&error)));
            }
            all.extend(arguments);
        }
        let parsed = command.try_get_matches_from(all).and_then(|all| T::from_arg_matches(&all));
        parsed.map_err(|error| self.error(Kind::Malformed, start, cause(&error)))
    }

    /// What would be typed for this key.
    fn arguments(&self, flag: &Arg, key: &str, value: &Value) -> Result<Vec<OsString>, Diagnostic> {
        if flag.get_num_args().is_some_and(|count| !count.takes_values()) {
            let is_on = self.text(key, value).ok().and_then(|text| text.parse().ok());
            let is_on: bool =
                is_on.ok_or_else(|| self.invalid(key, value, "expected true or false"))?;
            return Ok(is_on.then(|| format!("--{key}").into()).into_iter().collect());
        }
        let has_pairs = flag.get_value_names().is_some_and(|names| names[0].contains('='));
        if let Some(table) = value.get_ref().as_table().filter(|_| has_pairs) {
            return self.pairs(key, table);
        }
        let is_path = flag.get_value_parser().type_id() == std::any::TypeId::of::<PathBuf>();
        let mut values: Vec<OsString> = Vec::new();
        for item in items(value) {
            values.push(if is_path {
                self.path(key, item)?.into()
            } else {
                self.text(key, item)?.into()
            });
        }
        if !matches!(flag.get_action(), ArgAction::Append) {
            let has_parts = flag.get_value_names().is_some_and(|names| names[0].contains(','));
            if !has_parts && values.len() != 1 {
                return Err(self.invalid(key, value, "expected one value, not a list"));
            }
            // As in `pitch = [0.9, 0.55]`.
            values = vec![values.join(",".as_ref())];
        } else if values.is_empty() && !is_path && !has_pairs {
            // An empty value takes back what a saved exam has.
            values.push("".into());
        }
        let typed = |value| [format!("--{key}=").into(), value].into_iter().collect();
        Ok(values.into_iter().map(typed).collect())
    }

    /// Under `[need-words]`, the line `"in a wheelchair" = "accessible"` is one use of the flag.
    fn pairs(&self, key: &str, table: &DeTable) -> Result<Vec<OsString>, Diagnostic> {
        let (command, mut arguments) = (command_of::<Setup>(), Vec::new());
        let exam_keys = keys(&command);
        for (name, value) in table {
            let name: &str = name.get_ref();
            if exam_keys.contains(&name) {
                let problem = format!("it is a key of the whole exam, so move it above [{key}]");
                return Err(self.invalid(name, value, &problem));
            }
            let texts = items(value).iter().map(|item| self.text(name, item));
            let texts = texts.collect::<Result<Vec<_>, _>>()?.join(", ");
            arguments.push(format!("--{key}={name}={texts}").into());
        }
        Ok(arguments)
    }

    fn text(&self, key: &str, value: &Value) -> Result<String, Diagnostic> {
        match value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(number) => Ok(number.to_string()),
            DeValue::Float(number) => Ok(number.as_str().into()),
            DeValue::Boolean(_) | DeValue::Datetime(_) => Ok(self.text[value.span()].into()),
            _ => Err(self.invalid(key, value, "expected text in quotation marks, or a number")),
        }
    }

    fn path(&self, key: &str, value: &Value) -> Result<PathBuf, Diagnostic> {
        match self.text(key, value)?.as_str() {
            "" => Err(self.invalid(key, value, "expected the name of a file")),
            "-" => Ok("-".into()),
            path if path.contains(char::is_control) => Err(self
                .invalid(key, value, "the name has a control character")
                .with_hint(BACKSLASHES)),
            path => Ok(self.folder.join(path)),
        }
    }

    fn error(&self, kind: Kind, offset: usize, message: String) -> Diagnostic {
        Diagnostic::in_file(kind, &self.origin, message).at(text::location(self.text, offset))
    }

    fn invalid(&self, key: &str, value: &Value, problem: &str) -> Diagnostic {
        self.error(
            Kind::Malformed,
            value.span().start,
            format!("invalid {}: {problem}", quoted(key)),
        )
    }

    fn unknown_key(&self, key: &str, offset: usize, place: &str, command: &Command) -> Diagnostic {
        let is_key_of = |other: Command| keys(&other).contains(&key);
        let typed: String = key.trim_start_matches('-').to_lowercase().chars().take(40).collect();
        let likeness = |other: &str| strsim::jaro_winkler(&typed, other);
        let nearest = keys(command).into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let hint = if is_key_of(command_of::<RoomSetup>()) {
            "it is a key of a room, so put it below a line [[room]]".into()
        } else if is_key_of(command_of::<Setup>()) {
            "it is a key of the whole exam, so move it above the first [[room]]".into()
        } else if let Some(nearest) = nearest.filter(|nearest| likeness(nearest) > 0.7) {
            format!("did you mean `{nearest}`?")
        } else {
            format!("the keys are {}", listed(keys(command).into_iter().map(quoted), "and"))
        };
        self.error(Kind::Unknown, offset, format!("{place} has no key {}", quoted(key)))
            .with_hint(hint)
    }

    fn syntax_error(&self, error: &toml::de::Error) -> Diagnostic {
        let offset = self.text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let start = self.text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let hint = if self.text.trim_start().starts_with('{') {
            "this looks like a saved exam, which can be kept but is no set-up file"
        } else if line.contains(['“', '”', '‘', '’', '„']) {
            "use straight quotation marks, \" or ', and not curly ones"
        } else if line.contains('\u{a0}') {
            "this line has a no-break space, as text from a web page may; type a plain one"
        } else if line.contains('\\') {
            BACKSLASHES
        } else if line.trim() == "[room]" {
            "each room starts with a line [[room]]"
        } else {
            "a set-up file is TOML, with lines such as title = \"CS 101\" and spare = \"2%\""
        };
        self.error(Kind::Malformed, offset, escape_controls(error.message())).with_hint(hint)
    }
}

fn command_of<T: Args>() -> Command {
    let command =
        T::augment_args(Command::new("setup").no_binary_name(true).disable_help_flag(true));
    let mut command = command.mut_args(|flag| {
        let takes_values = flag.get_action().takes_values();
        flag.ignore_case(takes_values)
    });
    command.build();
    command
}

fn keys(command: &Command) -> Vec<&str> {
    command.get_arguments().filter_map(Arg::get_long).collect()
}

/// The items of a list, or else the value itself.
fn items<'a, 'b>(value: &'a Value<'b>) -> &'a [Value<'b>] {
    match value.get_ref() {
        DeValue::Array(items) => items,
        _ => std::slice::from_ref(value),
    }
}

/// Why a value was refused, without the words about flags.
fn cause(error: &clap::Error) -> String {
    match (error.source(), error.get(ContextKind::ValidValue)) {
        (Some(cause), _) if cause.is::<std::num::ParseIntError>() => {
            "expected a whole number, 0 or more".into()
        }
        (Some(cause), _) => cause.to_string(),
        (None, Some(ContextValue::Strings(names))) => {
            format!("expected {}", listed(names.iter().cloned(), "or"))
        }
        (None, _) => error.kind().to_string(),
    }
}
