//! Headless Chromium, driven by its command line alone.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];
const FLAGS: [&str; 7] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub(super) struct Browser {
    program: PathBuf,
    /// Where pictures and PDFs go.
    folder: PathBuf,
}

impl Browser {
    pub(super) fn find(folder: &Path) -> Result<Self> {
        let on_path = || {
            let folders = env::split_paths(&env::var_os("PATH")?).collect::<Vec<_>>();
            let files = NAMES.map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
            files
                .iter()
                .flat_map(|file| folders.iter().map(move |folder| folder.join(file)))
                .find(|path| path.is_file())
        };
        let program = env::var_os("CHROMIUM").map(PathBuf::from).or_else(on_path);
        let program = program
            .context("there is no chromium on PATH; install it, or set CHROMIUM to a browser")?;
        Ok(Self { program, folder: folder.into() })
    }

    /// The document after its scripts have run.
    pub(super) fn document(&self, page: &str) -> Result<String> {
        self.open(page, "--dump-dom")
    }

    pub(super) fn screenshot(&self, page: &str, name: &str) -> Result<()> {
        self.save(page, "--screenshot", name).map(drop)
    }

    /// Prints to a PDF and counts its pages.
    pub(super) fn print(&self, page: &str, name: &str) -> Result<usize> {
        let pdf = self.save(page, "--print-to-pdf", name)?;
        let pdf = String::from_utf8_lossy(&pdf);
        Ok(pdf.matches("/Type /Page").count() - pdf.matches("/Type /Pages").count())
    }

    fn save(&self, page: &str, flag: &str, name: &str) -> Result<Vec<u8>> {
        let path = self.folder.join(name);
        // What an earlier run left must not pass for this one's.
        fs::write(&path, "")?;
        self.open(page, &format!("{flag}={}", path.display()))?;
        let bytes = fs::read(&path)?;
        ensure!(!bytes.is_empty(), "the browser did not write {name}");
        Ok(bytes)
    }

    fn open(&self, page: &str, action: &str) -> Result<String> {
        let scratch = tempfile::tempdir()?;
        let file = scratch.path().join("page.html");
        fs::write(&file, page)?;
        let mut command = Command::new(&self.program);
        command
            .args(FLAGS)
            .arg(format!("--user-data-dir={}", scratch.path().join("profile").display()));
        // Chromium refuses to start as root with its sandbox on.
        command.args(is_owned_by_root(&file).then_some("--no-sandbox"));
        command.args(["--window-size=1400,1500", "--no-pdf-header-footer", action]).arg(&file);
        let output =
            command.output().with_context(|| format!("cannot start {}", self.program.display()))?;
        ensure!(
            output.status.success(),
            "the browser ended with {}:\n{}",
            output.status,
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(String::from_utf8(output.stdout)?)
    }
}

#[cfg(unix)]
fn is_owned_by_root(new_file: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(new_file).is_ok_and(|file| file.uid() == 0)
}

#[cfg(not(unix))]
fn is_owned_by_root(_: &Path) -> bool {
    false
}
