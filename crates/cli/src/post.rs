//! The `post` command: a verdict on each move.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use lens_messages::{Message, msg};
use lens_model::Error;
use lens_posts::{Move, Post, Verdict, read_post};

use crate::batch::{Batch, Task};

/// Whether the post has moves, and all that they claim is true.
pub fn judge(text: Result<String, Error>, as_json: bool) -> io::Result<bool> {
    let mut batch = Batch::new(as_json);
    let all_hold = AtomicBool::new(false);
    batch.run(std::iter::once(Task { item: text, origin: "sudoku-lens".to_owned() }), |text| {
        let post = read_post(&text)?;
        let holds =
            |played: &Move| played.verdict == Verdict::Holds && played.ending.iter().all(|it| it.holds);
        all_hold.store(!post.moves.is_empty() && post.moves.iter().all(holds), Ordering::Relaxed);
        Ok(if as_json { serde_json::to_string(&post).unwrap_or_default() } else { listed(&post) })
    })?;
    Ok(batch.finish() && all_hold.into_inner())
}

fn listed(post: &Post) -> String {
    let mut lines = vec![post.position.to_string()];
    for (played, number) in post.moves.iter().zip(1..) {
        lines.push(format!("{number:4}. {}", heading(played)));
        let finish = played.ending.as_ref().map(|ending| &ending.message[..]);
        let fault = played.error.as_ref().map(|error| &error.message[..]);
        lines.extend(
            [fault, played.note.as_deref(), finish].into_iter().flatten().map(|it| format!("      {it}")),
        );
    }
    if post.moves.is_empty() {
        lines.push(msg!(cli_no_move).sentence());
    }
    lines.join("\n")
}

fn heading(played: &Move) -> Message {
    let written = played.text.split_whitespace().collect::<Vec<_>>().join(" ");
    match (played.verdict, &played.step) {
        (Verdict::Holds, Some(step)) => msg!(cli_move_holds, name = &step.name, notation = &step.notation),
        (Verdict::False, _) => msg!(cli_move_false, written, line = played.line),
        _ => msg!(cli_move_unread, written, line = played.line),
    }
}
