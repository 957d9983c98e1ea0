//! What the flags come to: a flag wins over the judge, and the judge over the defaults.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use puzzle_judge::{BuildError, Files, Judge, Language, Limits, Program, Source};

use super::args::Args;
use crate::puzzle::Puzzle;

/// With the build and the search before it, a report then comes within about half a minute.
const SHRINK_TIME: Duration = Duration::from_secs(20);
const MAX_SOURCE_BYTES: u64 = 16 << 20;
const SOURCE_KINDS: &str = "a source file ends in .c, .cpp, .java, .py or .rs";

pub(super) struct Setup {
    pub(super) args: Args,
    pub(super) source: Option<Source>,
    /// The one that was named, or LeetCode for a class.
    pub(super) judge: Option<Judge>,
    pub(super) puzzle: puzzle_judge::Puzzle,
    pub(super) limits: Limits,
    pub(super) language: Option<Language>,
    files: Files,
}

impl Setup {
    pub(super) fn new(args: Args) -> Result<Self> {
        let source = args.source.as_deref().map(read_source).transpose()?;
        let is_class = source.as_ref().is_some_and(Source::is_class);
        let leetcode = args.puzzle.judges().into_iter().find(Judge::shows_arrays);
        let judge_of_class = leetcode.filter(|_| is_class);
        let named = args.judge.as_deref().map(|name| args.puzzle.judge(name));
        let judge = named.transpose()?.or(judge_of_class);

        let mut puzzle = judge.map_or_else(|| args.puzzle.without_judge(), |judge| judge.puzzle());
        if let Some(leetcode) = judge_of_class {
            // A class returns a number, whatever form another judge prints it in.
            puzzle = puzzle.with_answers_of(&leetcode.puzzle());
        }
        if let Some(size) = args.max_size {
            puzzle = puzzle.up_to(size).with_context(|| format!("invalid --max-size {size}"))?;
        }

        let interpreted =
            args.command.first().and_then(|name| Language::of_interpreter(name.as_ref()));
        let language = source.as_ref().map(Source::language).or(interpreted);
        let mut limits = match (judge, &source) {
            (Some(judge), _) => judge.limits(language),
            (None, Some(source)) => Limits::DEFAULT.with_allowance(source.language()),
            (None, None) => Limits::DEFAULT,
        };
        limits.time = args.time_limit.unwrap_or(limits.time);
        limits.memory = args.memory_limit.or(limits.memory);
        let files = files(&args)?;
        Ok(Self { args, source, judge, puzzle, limits, language, files })
    }

    /// The command, or the source once it is built.
    pub(super) fn program(&self, stop: &AtomicBool) -> Result<Program> {
        let Some(source) = &self.source else {
            let program = Program::new(&self.args.command[0], &self.args.command[1..]);
            let has_files = self.files != Files::default();
            return Ok(if has_files { program.with_files(self.files.clone()) } else { program });
        };
        let (path, language) = (source.path().display(), source.language());
        source.build(&self.puzzle, &self.files, stop).map_err(|error| match error {
            BuildError::NoCompiler(_) => anyhow!(
                "cannot build {path}: {error}; install {language}'s tools, or build it yourself and \
                 give the command after `--`"
            ),
            other => anyhow::Error::new(other).context(format!("cannot build {path}")),
        })
    }

    /// A plain command on the usual sizes is quick to shrink, so there the clock has no say.
    pub(super) fn shrink_time(&self) -> Option<Duration> {
        let may_be_slow =
            self.source.is_some() || self.judge.is_some() || self.args.max_size.is_some();
        self.args.shrink_time.or(may_be_slow.then_some(SHRINK_TIME))
    }

    /// Whether the source is a class that a driver calls.
    pub(super) fn has_driver(&self) -> bool {
        self.args.puzzle == Puzzle::Seating && self.source.as_ref().is_some_and(Source::is_class)
    }

    /// An input as the user would paste it at the judge.
    pub(super) fn shown(&self, input: &puzzle_judge::Input) -> String {
        match self.has_driver() || self.judge.is_some_and(|judge| judge.shows_arrays()) {
            true => self.puzzle.arrays(input),
            false => input.to_string(),
        }
    }

    /// An input as `--save` writes it: in the form that the user's own code takes.
    pub(super) fn saved(&self, input: &puzzle_judge::Input) -> String {
        if self.has_driver() { self.puzzle.arrays(input) } else { input.to_string() }
    }

    /// A word of the command that names a file with a LeetCode class, which nothing calls.
    pub(super) fn class_without_driver(&self) -> Option<Source> {
        let files = self.args.command.iter().map(Path::new).filter(|path| path.is_file());
        files.filter_map(|path| read_source(path).ok()).find(Source::is_class)
    }

    pub(super) fn cannot_start(&self, error: &io::Error) -> anyhow::Error {
        let Some(name) = self.args.command.first() else {
            return anyhow!("cannot start the program that was built: {error}");
        };
        let (path, name) = (Path::new(name), name.to_string_lossy());
        let hint = match Language::of_file(path) {
            _ if name.contains(' ') && !path.exists() => {
                "; give its words separately, without quotes".into()
            }
            Some(Language::Python) => format!("; try `-- python3 {name}`"),
            Some(_) => "; to have a source file built, name it without `--`".into(),
            None if name.ends_with(".class") => "; try `-- java Main`".into(),
            None if path.is_file() && path.components().count() == 1 => {
                format!("; try `-- ./{name}`")
            }
            None => String::new(),
        };
        anyhow!("cannot start `{name}`: {error}{hint}")
    }
}

fn read_source(path: &Path) -> Result<Source> {
    let name = path.display();
    let not_a_source = || format!("{SOURCE_KINDS}; to run {name} as it is, write `-- {name}`");
    Language::of_file(path).with_context(not_a_source)?;
    let mut contents = Vec::new();
    ensure!(!path.is_dir(), "cannot read {name}: it is a folder");
    File::open(path)
        .and_then(|file| file.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut contents))
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(
        contents.len() as u64 <= MAX_SOURCE_BYTES,
        "{name} is larger than the limit of {} MB",
        MAX_SOURCE_BYTES / Limits::MEGABYTE
    );
    Source::new(path, &contents).with_context(not_a_source)
}

fn files(args: &Args) -> Result<Files> {
    let mut files = Files::default();
    if let Some(name) = &args.input_file {
        files = files.input(name).context("invalid --input-file")?;
    }
    if let Some(name) = &args.output_file {
        files = files.output(name).context("invalid --output-file")?;
    }
    Ok(files)
}
