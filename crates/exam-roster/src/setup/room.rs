//! One `[[room]]` of a set-up file.

use std::path::PathBuf;

use exam_planner::{Room, Rules};

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Origin};
use crate::flags::yes_or_no;
use crate::wording::{listed, quoted};

/// A file or folder of rooms, and what holds in them. Its keys are read as flags are.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[non_exhaustive]
pub struct RoomSetup {
    /// Where the rooms are.
    #[arg(long, default_value = "", value_parser = |path: &str| path.parse::<PathBuf>())]
    pub file: PathBuf,
    /// The name of the room. If the file holds several rooms, it picks one of them.
    #[arg(long, value_parser = name)]
    pub name: Option<String>,
    /// The rules of these rooms, which win over the exam's.
    #[command(flatten)]
    pub rules: Rules,
    /// The most students.
    #[arg(long)]
    pub limit: Option<usize>,
    /// Tags that every seat has.
    #[arg(long)]
    pub tags: Vec<String>,
    /// Whether students who do not ask for those tags may sit here.
    #[arg(long, value_parser = yes_or_no)]
    pub shared: Option<bool>,
    /// Whether to sit here discloses an accommodation.
    #[arg(long, value_parser = yes_or_no)]
    pub private: Option<bool>,
}

impl RoomSetup {
    /// The rooms in `file`, which follow the exam's settings.
    pub fn new(file: PathBuf) -> Self {
        Self { file, ..Self::default() }
    }

    /// Gives these keys to the `rooms` that were read from the file. A key wins over what a table
    /// of rooms says, except that tags are added.
    ///
    /// # Errors
    ///
    /// If there is a name, and it picks none of several rooms.
    pub fn set_up(&self, mut rooms: Vec<Room>) -> Result<Vec<Room>, Diagnostic> {
        if let Some(name) = self.name.as_deref().filter(|_| rooms.len() > 1) {
            let Some(index) = rooms.iter().position(|room| room.name == name) else {
                return Err(self.no_room_called(name, &rooms));
            };
            rooms = vec![rooms.swap_remove(index)];
        }
        for room in &mut rooms {
            if let Some(name) = &self.name {
                room.name = name.clone();
            }
            room.rules = self.rules.clone().or(room.rules.clone());
            room.tags.extend(self.tags.iter().filter(|tag| !tag.is_empty()).cloned());
            room.limit = self.limit.or(room.limit);
            room.shared = self.shared.or(room.shared);
            room.private = self.private.or(room.private);
        }
        Ok(rooms)
    }

    fn no_room_called(&self, name: &str, rooms: &[Room]) -> Diagnostic {
        let names = listed(rooms.iter().map(|room| quoted(&room.name)), "and");
        let message =
            format!("the rooms here are {names}, which cannot all be called {}", quoted(name));
        Diagnostic::in_file(Kind::Ambiguous, &Origin::file(&self.file.to_string_lossy()), message)
            .with_hint(
                "leave `name` out to use them all, or give one of their names to use that one",
            )
    }
}

fn name(text: &str) -> Result<String, &'static str> {
    Some(text.trim().to_owned()).filter(|name| !name.is_empty()).ok_or("a name cannot be empty")
}
