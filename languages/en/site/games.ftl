### New puzzles, kept games, backups and settings.

close = Close
restore-backup = Restore a backup
kept-only-here = Your games, stories, settings, lessons and training are kept only in this browser.
backup-damaged = This backup is damaged or cut short. Nothing was changed.
backup-too-new = This backup was made by a later version of Sudoku Lens. Reload the page, and try again.
example-appears = { $name } appears in this puzzle.
example-appears-beside = { $name } appears in this puzzle, beside easier moves.
example-switched-off = It is switched off in Settings, so the path does without it.
jump-to-example = Jump to it
making-puzzle = Making a puzzle. A rare technique can take some seconds.
making-puzzle-bar = Making a puzzle
technique = Technique
new-puzzle = New puzzle
your-own = Your own
type-in = Type it into the grid
open-file = Open a picture or a file
take-photo = Take a photo
of-the-day = Puzzle of the day
dealing = Making a puzzle…
by-difficulty = By difficulty
by-technique = By technique
make-one = Make one
earlier-puzzles = Earlier
later-puzzles = Later
from-number = From number
puzzle-number = Puzzle { $number }
pick-puzzle = { $count ->
    [one] Pick one of { $count } puzzle
   *[other] Pick one of { $count } puzzles
}
game-being-typed = Being typed in
game-of-post = A pasted post
older-games = Show older ones
put-back = Put it back
game-on-board = On the board
recent = Recent
untitled-story = { $count ->
    [one] A story of { $count } page
   *[other] A story of { $count } pages
}
cells-to-go = { $count ->
    [0] Full
    [one] { $count } cell to go
   *[other] { $count } cells to go
}
saved-at = { DATETIME($time, month: "short", day: "numeric", hour: "numeric", minute: "numeric") }
game-deleted = “{ $title }” is deleted.
delete-game = Delete: { $title }, { $when }
theme-system = System
up-to-my-level = Techniques up to my level
level = { $band }: up to { $name }
level-all = All techniques
level-own = My own choice
reset-techniques = Reset
choose-techniques = Choose them one by one
assume-uniqueness = Assume that the puzzle has one solution (uniqueness techniques)
offline-so-far = The solver, and lessons that you open, are kept already.
offline-keep = Keep everything for offline use
offline-fetching = Fetching…
offline-kept = All the lessons and the picture reader now work offline.
offline-failed = Not all of it could be kept. Check the connection, reload, and try again.
