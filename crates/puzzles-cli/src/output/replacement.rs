//! Replaces a file in one step, by writing beside it and renaming.
//!
//! On Linux the new file has no name until it is complete, so not even a killed run leaves
//! anything behind. Elsewhere it is a named temporary file, removed on any error.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

const PREFIX: &str = ".puzzles-";

/// The regular file, existing or not, that `path` leads to through symbolic links. Devices, pipes
/// and open descriptors give `None`: they can only be written in place.
pub(super) fn regular_target(path: &Path) -> io::Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => return Ok(None),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut path = path.to_owned();
    loop {
        let folder = folder_of(&path).canonicalize()?;
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(Some(path)),
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

pub(super) struct Replacement {
    target: PathBuf,
    file: File,
    name: Option<TempPath>,
}

impl Replacement {
    pub(super) fn begin(target: PathBuf) -> io::Result<Self> {
        if fs::metadata(&target).is_ok_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        match unnamed::create(folder_of(&target)) {
            Some(file) => Ok(Self { target, file, name: None }),
            None => Self::begin_named(target),
        }
    }

    fn begin_named(target: PathBuf) -> io::Result<Self> {
        let named = Builder::new()
            .prefix(PREFIX)
            .make_in(folder_of(&target), |path| File::create_new(path))?;
        let (file, name) = named.into_parts();
        Ok(Self { target, file, name: Some(name) })
    }

    pub(super) fn file(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    pub(super) fn commit(self) -> io::Result<()> {
        if let Ok(old) = fs::metadata(&self.target) {
            self.file.set_permissions(old.permissions())?;
            self.file.sync_data()?;
        }
        let link = |path: &Path| unnamed::link(&self.file, path);
        let name = match self.name {
            Some(name) => name,
            None => Builder::new()
                .prefix(PREFIX)
                .make_in(folder_of(&self.target), link)?
                .into_temp_path(),
        };
        name.persist(&self.target).map_err(|failure| failure.error)
    }
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::os::fd::AsRawFd;
    use std::{fs::File, io, path::Path};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    pub(super) fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666)).ok()?);
        Path::new(&handle(&file)).exists().then_some(file)
    }

    pub(super) fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use std::{fs::File, io, path::Path};

    pub(super) fn create(_: &Path) -> Option<File> {
        None
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn both_ways_replace_only_on_commit_and_leave_nothing_behind() {
        for begin in [Replacement::begin, Replacement::begin_named] {
            let folder = tempfile::tempdir().unwrap();
            let target = folder.path().join("result");
            fs::write(&target, "old").unwrap();
            for (is_committed, expected) in [(false, "old"), (true, "new")] {
                let replacement = begin(target.clone()).unwrap();
                replacement.file().unwrap().write_all(b"new").unwrap();
                if is_committed {
                    replacement.commit().unwrap()
                } else {
                    drop(replacement)
                }
                assert_eq!(fs::read_to_string(&target).unwrap(), expected);
                assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
            }
        }
    }
}
