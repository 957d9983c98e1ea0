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

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use crate::error::BuildError;
use crate::language::Language;
use crate::puzzle::Puzzle;
use crate::run::{Files, Program};
use context::{ANSWERS_FILE, BuildContext};
use outline::Outline;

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
    /// long as the compiler does, unless `stop` is set meanwhile.
    ///
    /// # Errors
    /// If the compiler is missing or refuses the source, or `stop` was set.
    pub fn build(
        &self,
        puzzle: &Puzzle,
        files: &Files,
        stop: &AtomicBool,
    ) -> Result<Program, BuildError> {
        let method = puzzle.method.filter(|_| self.is_class());
        let context = BuildContext::new(&self.path, &self.text, method, stop)?;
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
