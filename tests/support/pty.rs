//! Runs a program in a pseudo-terminal (PTY), so that a test can press keys and read the screen.
//!
//! The program's output goes to `vt100`, a terminal emulator that keeps the screen in memory.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

/// The path of the `astar-lab` executable.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_astar-lab");

// The escape sequences that a terminal sends for these keys.
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const END: &str = "\x1b[F";

/// How long to wait for output. It is long enough that only a hang fails a test, never slowness.
const TIMEOUT: Duration = Duration::from_secs(120);
/// The escape sequence that ends a synchronized update, which the program sends after each frame.
const FRAME_END: &[u8] = b"\x1b[?2026l";

/// A running program and its terminal. Dropping it kills the program.
pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    /// The test's end of the pseudo-terminal.
    pub master: Box<dyn MasterPty + Send>,
    /// The emulator that holds the screen.
    pub parser: vt100::Parser,
    keyboard: Box<dyn Write + Send>,
    /// The program's output, in chunks as they arrive.
    output: Receiver<Vec<u8>>,
    /// Output that has been received, but not yet given to the emulator.
    unread: Vec<u8>,
}

/// A command that runs in English and in color, and keeps all its files in `home`.
pub fn command(arguments: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(arguments.iter().map(Into::into).collect());
    command.cwd(home);
    command.env("HOME", home);
    command.env("XDG_STATE_HOME", home.join("state"));
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C");
    command.env_remove("NO_COLOR");
    command
}

/// The escape sequence (in the SGR encoding) that a terminal sends for a mouse event.
/// Button 0 is the left button, and 32 is a drag with it. Columns and rows count from 0.
pub fn mouse(button: u8, (column, row): (u16, u16), is_pressed: bool) -> String {
    format!("\x1b[<{button};{};{}{}", column + 1, row + 1, if is_pressed { 'M' } else { 'm' })
}

/// Reads on another thread and forwards the bytes. A channel, unlike a reader, has timeouts.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    const BUFFER_SIZE: usize = 64 * 1024;

    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = vec![0; BUFFER_SIZE];
        while let Ok(count) = reader.read(&mut buffer) {
            if count == 0 || sender.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

impl Terminal {
    /// Starts a program in a new terminal of the given size.
    pub fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let size = PtySize { rows, cols, ..PtySize::default() };
        let pty = portable_pty::native_pty_system().openpty(size).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let output = read_in_background(pty.master.try_clone_reader().unwrap());
        let keyboard = pty.master.take_writer().unwrap();
        let parser = vt100::Parser::new(rows, cols, 0);
        Self { child, master: pty.master, parser, keyboard, output, unread: Vec::new() }
    }

    /// Types these keys.
    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// The text on the screen, as of the output that has been processed so far.
    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Processes output until the screen meets a condition. A timeout panics with `description`.
    pub fn wait_until(&mut self, description: &str, condition: impl Fn(&vt100::Screen) -> bool) {
        let started = Instant::now();
        self.parser.process(&std::mem::take(&mut self.unread));
        while !condition(self.parser.screen()) {
            match self.output.recv_timeout(TIMEOUT.saturating_sub(started.elapsed())) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("never saw {description:?} on this screen:\n{}", self.text()),
            }
        }
    }

    /// Processes output until this text is on the screen.
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |screen| screen.contents().contains(text));
    }

    /// Processes the next whole frame, and returns the time at which its last byte was seen.
    pub fn next_frame(&mut self) -> Instant {
        loop {
            let marker = self.unread.windows(FRAME_END.len()).position(|bytes| bytes == FRAME_END);
            if let Some(marker_start) = marker {
                let arrived = Instant::now();
                let frame_length = marker_start + FRAME_END.len();
                self.parser.process(self.unread.drain(..frame_length).as_slice());
                return arrived;
            }
            self.unread.extend(self.output.recv_timeout(TIMEOUT).expect("a frame"));
        }
    }

    /// Processes output until none arrives for `quiet_period`. Returns the number of bytes.
    pub fn wait_until_quiet(&mut self, quiet_period: Duration) -> usize {
        let mut bytes = std::mem::take(&mut self.unread);
        while let Ok(chunk) = self.output.recv_timeout(quiet_period) {
            bytes.extend(chunk);
        }
        self.parser.process(&bytes);
        bytes.len()
    }

    /// Waits for the program to exit, processes its remaining output, and returns its exit status.
    pub fn finish(&mut self) -> u32 {
        self.wait_until_quiet(TIMEOUT);
        self.child.try_wait().unwrap().unwrap_or_else(|| self.child.wait().unwrap()).exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}
