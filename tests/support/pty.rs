//! A real program in a pseudo-terminal, with a model of the screen that it draws.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_astar-lab");
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const END: &str = "\x1b[F";

/// Only a hang takes this long. Nothing is judged by how soon it happens.
const PATIENCE: Duration = Duration::from_secs(120);
/// Each frame ends with the end of a synchronized update.
const FRAME_END: &[u8] = b"\x1b[?2026l";

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

/// A command that keeps all its files in `home`, and speaks English.
pub fn command(words: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.cwd(home);
    command.env("HOME", home);
    command.env("XDG_STATE_HOME", home.join("state"));
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C");
    command.env_remove("NO_COLOR");
    command
}

/// A mouse report: button 0 is the left one, and 32 is a drag with it.
pub fn mouse(button: u8, (column, row): (u16, u16), pressed: bool) -> String {
    format!("\x1b[<{button};{};{}{}", column + 1, row + 1, if pressed { 'M' } else { 'm' })
}

impl Terminal {
    pub fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize { rows, cols, ..PtySize::default() })
            .unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                if sender.send(bytes[..count].to_vec()).is_err() {
                    break;
                }
            }
        });
        let (keyboard, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(rows, cols, 0));
        Self { child, master: pair.master, parser, keyboard, output, unread: Vec::new() }
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Takes in output until the screen is as wanted.
    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&vt100::Screen) -> bool) {
        let began = Instant::now();
        self.parser.process(&std::mem::take(&mut self.unread));
        while !is_so(self.parser.screen()) {
            match self.output.recv_timeout(PATIENCE.saturating_sub(began.elapsed())) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("never saw {what:?} on this screen:\n{}", self.text()),
            }
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |screen| screen.contents().contains(text));
    }

    /// Waits for the next whole frame, and returns when its last byte came.
    pub fn next_frame(&mut self) -> Instant {
        loop {
            if let Some(at) =
                self.unread.windows(FRAME_END.len()).position(|bytes| bytes == FRAME_END)
            {
                let came = Instant::now();
                self.parser.process(self.unread.drain(..at + FRAME_END.len()).as_slice());
                return came;
            }
            self.unread.extend(self.output.recv_timeout(PATIENCE).expect("a frame"));
        }
    }

    /// Takes in output until none has come for a while, and returns how many bytes did.
    pub fn settle(&mut self, quiet: Duration) -> usize {
        let mut bytes = std::mem::take(&mut self.unread);
        while let Ok(more) = self.output.recv_timeout(quiet) {
            bytes.extend(more);
        }
        self.parser.process(&bytes);
        bytes.len()
    }

    /// Takes in the last output, and returns the exit status.
    pub fn finish(&mut self) -> u32 {
        self.settle(PATIENCE);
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
