//! A program may start others, as `sh -c` and `java` do. Giving it a process group of its own lets
//! one signal end them all. Where there are no such groups, only the program itself is ended.

use std::io;
use std::process::{Child, Command};

/// A running program, which is ended with everything it started when this is dropped.
pub(crate) struct ProcessGroup {
    pub(crate) leader: Child,
    ended: bool,
}

impl ProcessGroup {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self { leader: command.spawn()?, ended: false })
    }

    /// Failures are ignored: they mean that nothing is left to end.
    pub(crate) fn end(&mut self) {
        if std::mem::replace(&mut self.ended, true) {
            return;
        }
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        }
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.end();
    }
}
