### What stands around the prose of a lesson.

menu-solver = Solver
lessons = Lessons
menu-glossary = Glossary
reload-page = Reload the page
try-again = Try again
example-not-loaded = The steps of this example could not be loaded.
loading-practice = Loading the practice…
practice-not-loaded = The practice could not be loaded. Check your connection.
lessons-done = { $done } of { $count } lessons done
tick = done
continue-course = Continue the course
mark-not-done = ✓ Done. Mark as not done
mark-done = Mark this lesson as done
still-possible = Here { $digit } in { $cell } is still possible.
not-yet-known = Here { $cell } is not yet known to be { $digit }.
two-empty-cells = The house now has two empty cells.
new-place = The proof counted every place for { $digit } in { $house }, and now it could also go in { AND($cells) }.
new-digit = The proof needed { $cell } to hold only { AND($held) }, and now it holds { AND($holds) }.
needed-filled = The proof needed that cell to be filled.
sight = { $cell } is outlined. The { $count } shaded cells are the rest of its row, its column and its box.
how-to-read = How to read this
open-in-solver = Open in the solver
pattern-alone = The pattern alone
whole-proof = The whole proof in words
this-works = This works
this-fails = This does not
no-easier = No easier technique applies in this position.
alt-spoilt = The same grid, with the cell that spoils the pattern marked.
share-of-puzzles = { NUMBER($percent, minimumFractionDigits: 1) }%
used-in-all = { $name } was used in all of { $puzzles } puzzles from our generator, not chosen for difficulty and solved by always taking the easiest move.
used-in = { $count ->
    [0] { $name } was used in none of { $puzzles } puzzles from our generator, not chosen for difficulty and solved by always taking the easiest move.
   *[other] { $name } was used in { $count } of { $puzzles } puzzles from our generator, not chosen for difficulty and solved by always taking the easiest move.
}
frequency-remark = A pattern that an easier move got to first is not counted.
spoilt-key = The red frame marks the change.
spoilt-key-digit = The { $digit }s are picked out.
spoilt-key-parts = Each coloured part of the pattern has its label.
spoilt-key-shaded = Cells with a dotted green outline are in the pattern.
pairs-caption = Every pair of the example above
pair-heading = { $cell } is { $digit }
pair-survives = survives
pair-repeats = same digit
pair-struck = struck by { $label }
find-lesson = Find a lesson
lessons-found = { $count ->
    [0] No lesson has those words.
    [one] { $count } lesson
   *[other] { $count } lessons
}
how-often = How often it turns up
share-meter = Share of puzzles
practice = Practice
start-practice = Try it
practice-needs-script = Practice needs JavaScript.
related = Related techniques
on-this-page = On this page
course-heading = Learn sudoku, one proof at a time
start-course = Start the course
previous-lesson = Previous
next-lesson = Next
foundations = Foundations
five-to-aim-for = Five to aim for
every-technique = Every technique
course-title = Learn
alt-strip = The same step as a strip: { $notation }
strip-caption = The same step, laid out flat. Read it from left to right, as you would its notation.
