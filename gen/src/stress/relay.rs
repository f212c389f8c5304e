//! Takes in what the program prints: its output into a scratch file, and the end of its stderr.
//!
//! The program writes to pipes and never to the disk, so a full disk is our error and not its crash.

use super::unix;
use rescue::cli::save::Scratch;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

const ERRORS_KEPT: usize = 1 << 10;
const BUFFER_BYTES: usize = 1 << 16;
/// No pipe is smaller, so a shorter read shows that its writer had room.
const SMALLEST_PIPE: usize = 1 << 12;
/// Enough reads to empty the largest pipe.
const LAST_READS: usize = 64;

pub struct Relay<'a> {
    /// Stdout and stderr, each until it has been closed.
    pipes: [Option<PipeReader>; 2],
    buffer: Vec<u8>,
    output: &'a File,
    pub output_bytes: u64,
    pub errors: Vec<u8>,
}

/// How much the program has printed lately.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flow {
    Dry,
    Trickle,
    /// Perhaps a whole pipe, at which it had to wait.
    Flood,
}

impl<'a> Relay<'a> {
    /// Empties `output`. Also gives the program's stdout and stderr.
    pub fn new(mut output: &'a File) -> io::Result<(Relay<'a>, [PipeWriter; 2])> {
        output.set_len(0).and_then(|()| output.rewind()).map_err(Scratch::explain)?;
        let ((output_pipe, stdout), (errors_pipe, stderr)) = (io::pipe()?, io::pipe()?);
        let pipes = [Some(output_pipe), Some(errors_pipe)];
        let relay =
            Relay { pipes, buffer: vec![0; BUFFER_BYTES], output, output_bytes: 0, errors: Vec::new() };
        Ok((relay, [stdout, stderr]))
    }

    pub fn pipes(&self) -> [Option<BorrowedFd<'_>>; 2] {
        self.pipes.each_ref().map(|pipe| pipe.as_ref().map(AsFd::as_fd))
    }

    /// Reads once from each pipe that has something, without waiting.
    pub fn pump(&mut self) -> io::Result<Flow> {
        let [has_output, has_errors] = unix::wait_for_input(self.pipes(), Duration::ZERO)?;
        let [output_pipe, errors_pipe] = &mut self.pipes;
        let mut longest = 0;
        if has_output {
            let bytes = read(output_pipe, &mut self.buffer)?;
            self.output.write_all(bytes).map_err(Scratch::explain)?;
            self.output_bytes += bytes.len() as u64;
            longest = bytes.len();
        }
        if has_errors {
            let bytes = read(errors_pipe, &mut self.buffer)?;
            self.errors.extend(bytes);
            self.errors.drain(..self.errors.len().saturating_sub(ERRORS_KEPT));
            longest = longest.max(bytes.len());
        }
        Ok(match longest {
            0 => Flow::Dry,
            1..SMALLEST_PIPE => Flow::Trickle,
            _ => Flow::Flood,
        })
    }

    /// Takes what an ended program left in the pipes. It does not wait for them to close, since a
    /// process that got away may hold them.
    pub fn finish(&mut self) -> io::Result<()> {
        for _ in 0..LAST_READS {
            if self.pump()? == Flow::Dry {
                break;
            }
        }
        Ok(())
    }
}

/// Drops the pipe once it has been closed.
fn read<'a>(pipe: &mut Option<PipeReader>, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
    let length = pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer))?;
    if length == 0 {
        *pipe = None;
    }
    Ok(&buffer[..length])
}
