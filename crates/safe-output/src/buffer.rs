//! A write buffer that hands long outputs to a second thread.
//!
//! Writing costs the kernel more than making simple output costs a program, so the two should overlap.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread::{self, JoinHandle};

const BLOCK: usize = 256 << 10;
/// Outputs shorter than this many blocks are not worth a thread.
const BLOCKS_BEFORE_THREAD: usize = 4;
const BLOCKS_IN_FLIGHT: usize = 4;

type Sink = Box<dyn Write + Send>;

/// A buffer in front of a sink. Dropping it writes what is left.
pub struct WriteBuffer {
    block: Block,
    full_blocks: usize,
    state: State,
}

enum State {
    Direct(Sink),
    Threaded {
        full: SyncSender<Block>,
        empty: Receiver<Block>,
        writer: JoinHandle<io::Result<Sink>>,
    },
    Failed(io::ErrorKind),
}

impl WriteBuffer {
    /// A buffer for `sink`. It starts no thread if rayon has only one.
    pub fn new(sink: Sink) -> Self {
        Self { block: Block::new(), full_blocks: 0, state: State::Direct(sink) }
    }

    /// Takes some of `bytes`, as [`Write::write`] does.
    ///
    /// # Errors
    /// If this or an earlier write to the sink failed.
    #[inline]
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.block.bytes().len() == BLOCK {
            self.full_blocks += 1;
            if self.full_blocks == BLOCKS_BEFORE_THREAD && rayon::current_num_threads() > 1 {
                self.start_thread()?;
            }
            self.flush()?;
        }
        let count = bytes.len().min(BLOCK - self.block.bytes().len());
        self.block.buffer.extend_from_slice(&bytes[..count]);
        Ok(count)
    }

    /// Sends the buffered bytes on their way.
    ///
    /// # Errors
    /// As for [`write`](Self::write).
    pub fn flush(&mut self) -> io::Result<()> {
        match &mut self.state {
            State::Failed(kind) => Err((*kind).into()),
            _ if self.block.bytes().is_empty() => Ok(()),
            State::Direct(sink) => {
                let written = self.block.empty_into(sink);
                written.inspect_err(|error| self.state = State::Failed(error.kind()))
            }
            State::Threaded { full, empty, .. } => {
                let spare = empty.try_recv().unwrap_or_else(|_| Block::new());
                // The writer hangs up only on an error, which joining it brings back.
                full.send(std::mem::replace(&mut self.block, spare)).or_else(|_| self.stop_thread())
            }
        }
    }

    /// Waits until every byte has been written.
    ///
    /// # Errors
    /// As for [`write`](Self::write).
    pub fn drain(&mut self) -> io::Result<()> {
        self.flush()?;
        self.stop_thread()
    }

    fn start_thread(&mut self) -> io::Result<()> {
        self.state = match std::mem::replace(&mut self.state, State::Failed(io::ErrorKind::Other)) {
            State::Direct(mut sink) => {
                let ((full, to_write), (written, empty)) =
                    (sync_channel::<Block>(BLOCKS_IN_FLIGHT), channel());
                let writer = thread::Builder::new().spawn(move || {
                    for mut block in to_write {
                        block.empty_into(&mut sink)?;
                        let _ = written.send(block);
                    }
                    Ok(sink)
                })?;
                State::Threaded { full, empty, writer }
            }
            other => other,
        };
        Ok(())
    }

    fn stop_thread(&mut self) -> io::Result<()> {
        self.state = match std::mem::replace(&mut self.state, State::Failed(io::ErrorKind::Other)) {
            State::Threaded { full, writer, .. } => {
                drop(full);
                let result = writer.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into()));
                State::Direct(result.inspect_err(|error| self.state = State::Failed(error.kind()))?)
            }
            other => other,
        };
        Ok(())
    }
}

impl Drop for WriteBuffer {
    /// The cases before a faulty one are still printed; the fault is the error worth reporting.
    fn drop(&mut self) {
        let _ = self.drain();
    }
}

/// A buffer that starts on a page. Just past the start of one, which is where allocators put large
/// buffers, the kernel's copy runs at half speed on some processors.
struct Block {
    buffer: Vec<u8>,
    start: usize,
}

impl Block {
    fn new() -> Self {
        const PAGE: usize = 4096;
        let mut buffer: Vec<u8> = Vec::with_capacity(BLOCK + PAGE);
        let start = buffer.as_ptr().addr().wrapping_neg() % PAGE;
        buffer.resize(start, 0);
        Self { buffer, start }
    }

    #[inline]
    fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    fn empty_into(&mut self, sink: &mut Sink) -> io::Result<()> {
        sink.write_all(self.bytes())?;
        self.buffer.truncate(self.start);
        sink.flush()
    }
}
