//! Turns a source file into a program, with the user's own tools and in a scratch folder.
//!
//! A LeetCode `class Solution` is no program by itself. It gets the imports that LeetCode gives,
//! and a driver that reads the cases and calls it. LeetCode ignores what a class prints, so the
//! driver answers in a file.

mod context;
mod java;
mod native;
mod outline;
mod python;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use solve_control::{Control, Progress, Watch};

use crate::error::{BuildError, SourceError};
use crate::language::Language;
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use crate::run::{Files, Program};
use context::{ANSWERS_FILE, BuildContext};
use outline::Outline;

const MAX_MEGABYTES: u64 = 16;

/// A solution in one file of C, C++, Java, Python or Rust.
#[derive(Clone, Debug)]
pub struct Source {
    path: PathBuf,
    language: Language,
    text: String,
    outline: Outline,
}

impl Source {
    /// The file at `path`, which holds `contents`, or `None` if its extension names no language.
    ///
    /// ```
    /// use puzzle_judge::{Language, Source};
    ///
    /// let source = Source::new("sol.py", b"class Solution:\n  def maxStudents(self, seats): ...");
    /// assert!(source.is_some_and(|source| source.is_class() && source.language() == Language::Python));
    /// ```
    pub fn new(path: impl Into<PathBuf>, contents: &[u8]) -> Option<Self> {
        let path = path.into();
        let language = Language::of_file(&path)?;
        let text = grid_core::text::decode(contents).into_owned();
        Some(Self { path, language, outline: Outline::of(&text, language), text })
    }

    /// Reads the file at `path`.
    ///
    /// # Errors
    /// If its extension names no language, it cannot be read, or it is larger than 16 MB.
    pub fn open(path: &Path) -> Result<Self, SourceError> {
        Language::of_file(path).ok_or(SourceError::UnknownLanguage)?;
        if path.is_dir() {
            return Err(SourceError::Folder);
        }
        let (limit, mut contents) = (MAX_MEGABYTES * Limits::MEGABYTE, Vec::new());
        if File::open(path)?.take(limit + 1).read_to_end(&mut contents)? as u64 > limit {
            return Err(SourceError::TooLarge(MAX_MEGABYTES));
        }
        Self::new(path, &contents).ok_or(SourceError::UnknownLanguage)
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The language of the file.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Line `number` of the file, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// Whether this is a `class Solution` that reads no input by itself, as LeetCode takes them.
    pub fn is_class(&self) -> bool {
        self.outline.is_class
    }

    /// Builds a program for `puzzle` that uses `files`. A class uses none, whatever they are.
    ///
    /// C and C++ are built a second time with sanitizers, if the compiler has them. This takes as
    /// long as the compiler does, unless `control` stops it.
    ///
    /// # Errors
    /// If the compiler is missing or refuses the source, or the build is stopped.
    pub fn build(
        &self,
        puzzle: &Puzzle,
        files: &Files,
        control: &Control,
    ) -> Result<Program, BuildError> {
        let method = puzzle.method.filter(|_| self.is_class());
        let watch = Watch::start(control);
        watch.report(Progress::Stage("building"));
        let context = BuildContext::new(&self.path, &self.text, method, &watch)?;
        // With this defined, the usual `#ifndef ONLINE_JUDGE` leaves the standard streams alone.
        let is_online = method.is_some() || *files == Files::default();
        let program = match self.language {
            Language::C => native::build_c(&context, is_online)?,
            Language::Cpp => native::build_cpp(&context, is_online)?,
            Language::Rust => native::build_rust(&context)?,
            Language::Java => java::build(&context, &self.outline, is_online)?,
            Language::Python => python::build(&context)?,
        };
        let answers = Files::default().output(ANSWERS_FILE).expect("the name is plain");
        Ok(program.built_in(&context.folder, if method.is_some() { &answers } else { files }))
    }
}
