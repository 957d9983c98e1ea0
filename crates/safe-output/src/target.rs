//! What the path of an output leads to, whether the user may write there, and what its file system
//! can do.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf, is_separator};

/// The regular file, existing or not, that `path` leads to through symbolic links. Devices, pipes
/// and open descriptors give `None`: they can only be written in place.
///
/// # Errors
/// If `path` names a folder, or lies in one that cannot be reached.
pub fn regular_file(path: &Path) -> io::Result<Option<PathBuf>> {
    if path.to_string_lossy().ends_with(is_separator) {
        return Err(io::Error::new(ErrorKind::IsADirectory, "that is the name of a folder"));
    }
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => return Ok(None),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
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

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// A rename checks only the folder's permissions, so the file's own are checked here.
pub(super) fn ensure_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"))
        }
        Ok(_) => fs::OpenOptions::new().write(true).open(path).map(drop),
        Err(_) => Ok(()),
    }
}

/// Forgives a file system that lacks an operation, as network shares under macOS lack a full sync.
pub(super) fn if_supported(result: io::Result<()>) -> io::Result<()> {
    let Err(error) = &result else { return result };
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        if matches!(Errno::from_io_error(error), Some(Errno::NOTSUP | Errno::NOTTY | Errno::NOLCK))
        {
            return Ok(());
        }
    }
    match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ => result,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_sync_that_is_not_supported_is_forgiven_and_one_that_failed_is_not() {
        use rustix::io::Errno;

        let is_forgiven = |errno: Errno| if_supported(Err(errno.into())).is_ok();
        assert!([Errno::NOTSUP, Errno::INVAL, Errno::NOTTY].into_iter().all(is_forgiven));
        assert!(![Errno::IO, Errno::NOSPC, Errno::DQUOT].into_iter().any(is_forgiven));
    }
}
