//! Runs a student's program for the judge, with limits on its time and its output.
//!
//! A command and the text for its standard input go in. What the program printed and how it ended
//! come out. One thread reads each output pipe and sends the bytes over a channel, so that the
//! main thread never blocks on a read and can poll for an exit, a timeout or a signal.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::signals::Signals;
use crate::grading::judge::{MAX_OUTPUT_BYTES, ProgramRun, RunEnding};
use crate::mapfile::decode::{EncodingHint, decode};

/// Only this many bytes from the end of standard error are kept.
const MAX_STDERR_BYTES: usize = 2000;
const MAX_CHUNK_BYTES: usize = 16 * 1024;
/// A reader thread waits when this many chunks are in the channel, which bounds the memory used.
const MAX_QUEUED_CHUNKS: usize = 16;
/// How often to check for an exit or a signal.
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// How long to keep reading after the program has ended. A child process that left the process
/// group could otherwise keep the pipes open forever.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(200);

/// The bytes from one read of an output pipe.
enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// A running program and its child processes, which are all killed when this is dropped.
struct ProcessGroup {
    child: Box<dyn ChildWrapper>,
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        // The program itself may have left its group, so it is also killed directly.
        let _ = self.child.inner_mut().start_kill();
        let _ = self.child.inner_mut().wait();
    }
}

/// The output received so far, and the channel on which the rest arrives.
struct CapturedOutput {
    chunks: Receiver<Chunk>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

/// Runs a command directly, without a shell. If this process receives a signal to end, the
/// command is killed and the result is an `Interrupted` error.
pub fn run(
    command: &[OsString],
    input: &str,
    time_limit: Duration,
    signals: &Signals,
    encoding_hint: EncodingHint,
) -> io::Result<ProgramRun> {
    let start_time = Instant::now();
    let mut group = spawn(command)?;
    let mut output = CapturedOutput::start(&mut group)?;
    if let Some(mut stdin) = group.child.stdin().take() {
        // A map fits in a pipe's buffer, so this does not block. An error is ignored, because a
        // program is free not to read its input.
        let _ = stdin.write_all(input.as_bytes());
    }

    let mut ending = loop {
        if signals.caught().is_some() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if output.is_over_limit() {
            break RunEnding::OutputLimit;
        }
        if let Some(status) = group.child.inner_mut().try_wait()? {
            break ending_from_status(status);
        }
        if start_time.elapsed() > time_limit {
            break RunEnding::Hung(time_limit);
        }
        let is_open = output.receive_chunk();
        if !is_open {
            // A closed channel returns at once, so the loop has to wait by itself.
            thread::sleep(POLL_INTERVAL);
        }
    };

    drop(group);
    output.drain();
    if output.is_over_limit() {
        ending = RunEnding::OutputLimit;
    }
    let (stdout, stdout_encoding) = decode(&output.stdout, encoding_hint);
    let (stderr, stderr_encoding) = decode(&output.stderr, encoding_hint);
    Ok(ProgramRun {
        ending,
        stdout: stdout.into_owned(),
        stderr: stderr.into_owned(),
        guessed_encoding: stdout_encoding.or(stderr_encoding),
        duration: start_time.elapsed(),
    })
}

/// Starts a command in a process group of its own, with pipes for its input and output.
fn spawn(command: &[OsString]) -> io::Result<ProcessGroup> {
    let (program, arguments) = command.split_first().ok_or(io::ErrorKind::NotFound)?;
    let mut command = CommandWrap::with_new(program, |command| {
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    Ok(ProcessGroup { child: command.spawn()? })
}

/// Starts a thread that reads a pipe until the pipe closes or the channel's receiver is dropped.
fn spawn_reader(
    pipe: Option<impl Read + Send + 'static>,
    make_chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let mut pipe = pipe.ok_or(io::ErrorKind::NotConnected)?;
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; MAX_CHUNK_BYTES];
        while let Ok(byte_count) = pipe.read(&mut buffer)
            && byte_count > 0
        {
            if sender.send(make_chunk(buffer[..byte_count].to_vec())).is_err() {
                break;
            }
        }
    })?;
    Ok(())
}

impl CapturedOutput {
    /// Starts reading the program's standard output and standard error.
    fn start(group: &mut ProcessGroup) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(MAX_QUEUED_CHUNKS);
        spawn_reader(group.child.stdout().take(), Chunk::Stdout, sender.clone())?;
        spawn_reader(group.child.stderr().take(), Chunk::Stderr, sender)?;
        Ok(Self { chunks, stdout: Vec::new(), stderr: Vec::new() })
    }

    /// Waits briefly for one chunk and stores it. Returns `false` once both pipes have closed.
    fn receive_chunk(&mut self) -> bool {
        match self.chunks.recv_timeout(POLL_INTERVAL) {
            Ok(Chunk::Stdout(bytes)) => self.stdout.extend(bytes),
            Ok(Chunk::Stderr(bytes)) => {
                self.stderr.extend(bytes);
                keep_tail(&mut self.stderr);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }

    /// Collects what is still in the pipes after the program has ended.
    fn drain(&mut self) {
        let start_time = Instant::now();
        while !self.is_over_limit() {
            let is_open = self.receive_chunk();
            if !is_open || start_time.elapsed() >= DRAIN_TIMEOUT {
                break;
            }
        }
    }

    fn is_over_limit(&self) -> bool {
        self.stdout.len() > MAX_OUTPUT_BYTES
    }
}

/// Shortens standard error to its limit, by dropping its start.
fn keep_tail(stderr: &mut Vec<u8>) {
    let excess = stderr.len().saturating_sub(MAX_STDERR_BYTES);
    if excess > 0 {
        // Half of a character would make the whole text seem to be in another encoding. No encoding
        // has whitespace inside a character, so that is a safe place to cut.
        let to_whitespace = stderr[excess..].iter().position(u8::is_ascii_whitespace);
        stderr.drain(..excess + to_whitespace.unwrap_or(0));
    }
}

fn ending_from_status(status: ExitStatus) -> RunEnding {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return RunEnding::Signal(signal);
    }
    match status.code() {
        Some(0) | None => RunEnding::Finished,
        Some(code) => RunEnding::Status(code),
    }
}
