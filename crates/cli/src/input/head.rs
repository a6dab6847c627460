//! The start of an input, which can be looked at while a slow pipe is still writing it.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use lens_formats::decode_text;

/// How much of an input is looked at to tell a list of lines from a document.
const HEAD_BYTES: usize = 64 << 10;
/// A writer that has all its text ready is done well within this.
const PATIENCE: Duration = Duration::from_millis(200);

type Chunk = io::Result<Vec<u8>>;

pub struct Head {
    bytes: Vec<u8>,
    chunks: Receiver<Chunk>,
    failure: Option<io::Error>,
}

impl Head {
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = sync_channel(1);
        std::thread::spawn(move || send_chunks(source, &sender));
        Self { bytes: Vec::new(), chunks, failure: None }
    }

    /// Waits for more bytes, and a moment for those that follow them. Says whether it may grow further.
    pub fn fill(&mut self) -> bool {
        let mut deadline: Option<Instant> = None;
        while self.bytes.len() < HEAD_BYTES && self.failure.is_none() {
            let chunk = match deadline {
                Some(deadline) => {
                    self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now()))
                }
                None => self.chunks.recv().map_err(RecvTimeoutError::from),
            };
            match chunk {
                Ok(Ok(bytes)) => self.bytes.extend(bytes),
                Ok(Err(error)) => self.failure = Some(error),
                Err(RecvTimeoutError::Timeout) => return true,
                Err(RecvTimeoutError::Disconnected) => break,
            }
            deadline.get_or_insert_with(|| Instant::now() + PATIENCE);
        }
        false
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Its text up to the last line break. A picture or an archive has none.
    pub fn whole_lines(&self) -> String {
        let mut text = decode_text(&self.bytes).unwrap_or_default();
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        text
    }

    /// The whole input, from its first byte.
    pub fn into_reader(self) -> impl Read + Send {
        Replay { chunk: Cursor::new(self.bytes), later: self.failure.map(Err).into_iter().chain(self.chunks) }
    }
}

fn send_chunks(mut source: impl Read, sender: &SyncSender<Chunk>) {
    let mut buffer = vec![0; HEAD_BYTES];
    loop {
        let chunk = match source.read(&mut buffer) {
            Ok(0) => return,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.map(|length| buffer[..length].to_vec()),
        };
        let has_failed = chunk.is_err();
        if sender.send(chunk).is_err() || has_failed {
            return;
        }
    }
}

struct Replay<Later> {
    chunk: Cursor<Vec<u8>>,
    later: Later,
}

impl<Later: Iterator<Item = Chunk>> Read for Replay<Later> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            self.chunk = Cursor::new(self.later.next().transpose()?.unwrap_or_default());
        }
        self.chunk.read(buffer)
    }
}
