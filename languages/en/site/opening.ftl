### What the page says when a text, a file or a link has been opened, or could not be.

bad-link = This link cannot be opened. { $reason }
picture-closed = The picture was closed. Your corrections to it are still at hand.
back-to-picture = Back to the picture
file-too-large = This file is too large. Split it, or use the command line.
move-not-judged = The grid is open, but its move could not be judged. { $reason }
story-kept = This is another puzzle. Your story is kept with its own, under New.
back-to-story = Back to the story
reading-moves = Reading the moves…
reading-puzzles = Reading the puzzles…
mend-before-chain = Mend the grid first: a chain cannot be checked on it as it is.
open-anyway = Open it anyway
digits-look-like-notes = Some lone digits in this grid would clash if they were placed, so they look like notes.
open-as-notes = Open them as notes
games-added = { $count ->
    [one] { $count } game came back, under New.
   *[other] { $count } games came back, under New.
}
games-known = { $count ->
    [one] { $count } game had not been lost.
   *[other] { $count } games had not been lost.
}
games-unread = { $count ->
    [one] { $count } game could not be read.
   *[other] { $count } games could not be read.
}
restored = Your settings and lessons are restored.
restored-unsaved = This browser is not keeping them all, so keep the file.
line-of-text = (Line { $line } of the text.)
chain-holds = Your chain holds. Its name is { $name }.
skipped-entries = { $count ->
    [1] One entry was skipped.
   *[other] { $count } entries could not be read, and were skipped.
}
skipped-line = Line { $line } was skipped.
skipped-lines = { $count } lines could not be read, and were skipped: { JOIN($lines) }.
skipped-many-lines = { $count } lines could not be read, and were skipped: { JOIN($lines) }, and more.
ruled-out-unnamed = { $count ->
    [one] One of your notes is left out, since its digit is in that row, column or box already.
   *[other] { $count } of your notes are left out, since their digits are in that row, column or box already.
}
ruled-out = { $count ->
    [one] The board leaves out { $count } note that a digit in the same row, column or box rules out: { JOIN($notes) }.
   *[other] The board leaves out { $count } notes that a digit in the same row, column or box rules out: { JOIN($notes) }.
}
ruled-out-many = The board leaves out { $count } notes that a digit in the same row, column or box rules out: { JOIN($notes) }, and { $more } more.
# An item of those lists.
ruled-out-note = the { $digit } in { $cell }
