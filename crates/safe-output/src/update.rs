//! Lets a run replace a file that it has read only if nobody has changed the file meanwhile.
//!
//! The check and the replacement happen under a lock, so of two runs that read the same contents
//! exactly one wins. The lock is on a file of its own, which exists only for that moment: a lock
//! on the target would not survive the rename, and on Windows it would shut out readers.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::checksum::Checksum;
use crate::target::{folder_of, if_supported};

/// Leaves room for the prefix within the 255 bytes that a file's name may have.
const LONGEST_NAME: usize = 200;

/// While this lives, no other run updates the file.
pub(super) struct UpdateLock {
    path: PathBuf,
    _locked: Handle,
}

impl UpdateLock {
    /// Locks `target`, provided that it still has the contents that were read.
    pub(super) fn take(target: &Path, as_read: &Checksum) -> io::Result<Self> {
        let lock = Self::open(lock_path(target))?;
        let is_unchanged = match File::open(target) {
            Ok(file) => Checksum::of(&file)? == *as_read,
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Err(error) => return Err(error),
        };
        if !is_unchanged {
            return Err(conflict("it has changed since this run read it"));
        }
        Ok(lock)
    }

    /// There is no point in waiting for the lock, since its holder is about to change the file.
    fn open(path: PathBuf) -> io::Result<Self> {
        let busy = || conflict("another run is updating it");
        let file = match File::options().write(true).create(true).truncate(false).open(&path) {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                return Err(conflict(&format!("another user's run holds {}", path.display())));
            }
            file => Handle::from_file(file?)?,
        };
        let locking = match file.as_file().try_lock() {
            Ok(()) => Ok(()),
            Err(TryLockError::WouldBlock) => return Err(busy()),
            Err(TryLockError::Error(error)) => if_supported(Err(error)),
        };
        // The last holder may have removed the file between our opening and our locking it.
        if !Handle::from_path(&path).is_ok_and(|named| named == file) {
            return Err(busy());
        }
        let lock = Self { path, _locked: file };
        locking?;
        Ok(lock)
    }
}

impl Drop for UpdateLock {
    /// The name goes before the lock does. A file that a killed run has left is not locked, so the
    /// next run takes it over.
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn lock_path(target: &Path) -> PathBuf {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
    folder_of(target).join(format!(".puzzles-lock-{name}"))
}

fn conflict(cause: &str) -> io::Error {
    io::Error::other(format!("{cause}, so nothing was written; run the command again"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_run_at_a_time_has_the_lock_and_a_stale_file_is_taken_over() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("x".repeat(250));
        fs::write(&target, "old").unwrap();
        fs::write(lock_path(&target), "").unwrap();
        let as_read = Checksum::of(&File::open(&target).unwrap()).unwrap();

        let first = UpdateLock::take(&target, &as_read).unwrap();
        let second = UpdateLock::take(&target, &as_read).err().unwrap();
        assert!(second.to_string().starts_with("another run is updating it"), "{second}");
        assert!(lock_path(&target).exists());
        drop(first);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
