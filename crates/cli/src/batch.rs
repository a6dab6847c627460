//! Works through a stream of tasks on all cores, and prints the answers in the order of the tasks.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::{self, JoinHandle};

use indicatif::{ProgressBar, ProgressStyle};
use lens_messages::msg;
use lens_model::Error;
use rayon::prelude::*;

/// Tasks for each core in one round. Memory stays bounded, and a slow puzzle holds up little.
const ROUND: usize = 128;

pub struct Task<T> {
    /// Where it came from, for messages: `puzzles.txt:12`.
    pub origin: String,
    pub item: Result<T, Error>,
}

pub struct Batch {
    json: bool,
    failures: usize,
    /// It draws on standard error, and only if that is a terminal.
    progress: ProgressBar,
}

impl Batch {
    pub fn new(json: bool) -> Self {
        let style = ProgressStyle::with_template("{spinner} {human_pos} done in {elapsed}");
        Self {
            json,
            failures: 0,
            progress: ProgressBar::new_spinner()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner())),
        }
    }

    pub fn run<T: Send + 'static>(
        &mut self,
        tasks: impl Iterator<Item = Task<T>> + Send + 'static,
        answer: impl Fn(T) -> Result<String, Error> + Sync,
    ) -> io::Result<()> {
        let (arrived, reader) = read_ahead(tasks);
        // Rounds start small, so that the first answers come at once.
        for round in 0.. {
            let size = rayon::current_num_threads() * ROUND.min(1 << round.min(16));
            // A round takes what has arrived, and waits only for its first task.
            let Ok(first) = arrived.recv() else { break };
            let round: Vec<Task<T>> = std::iter::once(first).chain(arrived.try_iter()).take(size).collect();
            let work = |Task { origin, item }: Task<T>| {
                let item = item.and_then(&answer);
                self.progress.inc(1);
                Task { origin, item }
            };
            let answers: Vec<Task<String>> = round.into_par_iter().with_max_len(1).map(work).collect();
            self.failures += answers.iter().filter(|answer| answer.item.is_err()).count();
            self.progress.suspend(|| answers.iter().try_for_each(|answer| self.print(answer)))?;
        }
        reader.join().map_err(|_| io::Error::other(msg!(cli_input_cut_short)))
    }

    fn print(&self, Task { origin, item }: &Task<String>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        match item {
            Ok(answer) => writeln!(out, "{answer}"),
            Err(error) => {
                writeln!(io::stderr(), "{origin}: {error}")?;
                // A line in its place keeps the answers aligned with the puzzles.
                if self.json {
                    writeln!(out, "{}", serde_json::json!({ "origin": origin, "error": error }))
                } else {
                    Ok(())
                }
            }
        }
    }

    /// Whether every task succeeded.
    pub fn finish(self) -> bool {
        self.progress.finish_and_clear();
        self.failures == 0
    }
}

/// Reads on a thread of its own, so that waiting for a slow pipe holds up no answer.
fn read_ahead<T: Send + 'static>(
    mut tasks: impl Iterator<Item = T> + Send + 'static,
) -> (Receiver<T>, JoinHandle<()>) {
    let (sender, arrived) = sync_channel(rayon::current_num_threads() * ROUND);
    // Sending fails only when nobody wants the rest.
    (arrived, thread::spawn(move || drop(tasks.try_for_each(|task| sender.send(task)))))
}
