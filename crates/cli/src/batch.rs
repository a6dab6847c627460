//! Works through a stream of tasks on all cores, and prints the answers in the order of the tasks.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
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

    pub fn run<T: Send>(
        &mut self,
        mut tasks: impl Iterator<Item = Task<T>>,
        answer: impl Fn(T) -> Result<String, Error> + Sync,
    ) -> io::Result<()> {
        // Rounds start small, so that the first answers come at once.
        for round in 0.. {
            let size = rayon::current_num_threads() * ROUND.min(1 << round.min(16));
            let round: Vec<Task<T>> = tasks.by_ref().take(size).collect();
            if round.is_empty() {
                break;
            }
            let work = |Task { origin, item }: Task<T>| {
                let item = item.and_then(&answer);
                self.progress.inc(1);
                Task { origin, item }
            };
            let answers: Vec<Task<String>> = round.into_par_iter().with_max_len(1).map(work).collect();
            self.failures += answers.iter().filter(|answer| answer.item.is_err()).count();
            self.progress.suspend(|| answers.iter().try_for_each(|answer| self.print(answer)))?;
        }
        Ok(())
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
