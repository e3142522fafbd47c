//! Running somebody else's program, with limits on its time and its output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::signals::Signals;
use crate::grading::judge::{MAX_OUTPUT, ProgramRun, RunEnding};

/// How many bytes of standard error are kept.
const TAIL: usize = 2000;
/// How long an exit or a signal may wait to be noticed.
const GLANCE: Duration = Duration::from_millis(1);
/// How long a child that has left the group may keep the pipes open.
const GRACE: Duration = Duration::from_millis(200);

enum Chunk {
    Out(Vec<u8>),
    Err(Vec<u8>),
}

/// A program and its children, which all end when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        // The program itself may have left its group.
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

struct Output {
    chunks: Receiver<Chunk>,
    out: Vec<u8>,
    err: Vec<u8>,
}

/// Runs a command through no shell. A signal ends it with an error.
pub fn run(
    command: &[OsString],
    input: &str,
    limit: Duration,
    signals: &Signals,
) -> io::Result<ProgramRun> {
    let began = Instant::now();
    let mut group = start(command)?;
    let (sender, chunks) = mpsc::sync_channel(16);
    listen(group.0.stdout().take(), Chunk::Out, sender.clone())?;
    listen(group.0.stderr().take(), Chunk::Err, sender)?;
    // A map fits in a pipe, and a program is free not to read it.
    let _ = group.0.stdin().take().map(|mut stdin| stdin.write_all(input.as_bytes()));

    let mut output = Output { chunks, out: Vec::new(), err: Vec::new() };
    let end = loop {
        if signals.caught().is_some() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if output.is_flooded() {
            break RunEnding::Flooded;
        } else if let Some(status) = group.0.inner_mut().try_wait()? {
            break end_of(status);
        } else if began.elapsed() > limit {
            break RunEnding::Hung(limit);
        } else if !output.take_more() {
            thread::sleep(GLANCE);
        }
    };
    drop(group);
    let ended = Instant::now();
    while !output.is_flooded() && output.take_more() && ended.elapsed() < GRACE {}

    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let end = if output.is_flooded() { RunEnding::Flooded } else { end };
    Ok(ProgramRun { end, out: text(&output.out), err: text(&output.err), took: began.elapsed() })
}

fn start(command: &[OsString]) -> io::Result<Group> {
    let (name, arguments) = command.split_first().ok_or(io::ErrorKind::NotFound)?;
    let mut command = CommandWrap::with_new(name, |command| {
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn().map(Group)
}

/// Reads a pipe on a thread of its own, until it closes or nobody listens.
fn listen(
    pipe: Option<impl Read + Send + 'static>,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let mut pipe = pipe.ok_or(io::ErrorKind::NotConnected)?;
    let read = move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send(chunk(buffer[..count].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(read).map(drop)
}

impl Output {
    /// Waits briefly for a chunk. Returns whether more may come.
    fn take_more(&mut self) -> bool {
        match self.chunks.recv_timeout(GLANCE) {
            Ok(Chunk::Out(bytes)) => self.out.extend(bytes),
            Ok(Chunk::Err(bytes)) => {
                self.err.extend(bytes);
                self.err.drain(..self.err.len().saturating_sub(TAIL));
            }
            Err(error) => return error == RecvTimeoutError::Timeout,
        }
        true
    }

    fn is_flooded(&self) -> bool {
        self.out.len() > MAX_OUTPUT
    }
}

fn end_of(status: ExitStatus) -> RunEnding {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return RunEnding::Signal(signal);
    }
    status.code().filter(|&code| code != 0).map_or(RunEnding::Finished, RunEnding::Status)
}
