### The element, and the page that holds it in a frame.

diagram = Sudoku diagram
diagram-of-step = Sudoku diagram: { $name }. { $summary }
needs-script = This diagram needs JavaScript.
cannot-show = This sudoku diagram cannot be shown. { $reason }
# The quoted words are attributes and their values, which stay as they are.
bad-theme = "{ "theme" }" must be { "light" }, { "dark" } or { "auto" }.
bad-layout = "{ "layout" }" must be { "grid" }, { "close-up" }, { "strip" } or { "auto" }.
nothing-to-show = It needs a "{ "step" }", a "{ "story" }" or a "{ "puzzle" }" to show.
unknown-key = "{ $key }" is not one of its keys: { JOIN($keys) }.
place-among = { $number } of { $count }
previous-page = Previous page
next-page = Next page
open-in-solver = Open in the solver
path-slider = Step of the solve path
next-step = Next step
full-text = Full text
question = What can you deduce here?
show-answer = Show the answer
solved-title = Solved
solved = Every cell is filled.
stuck-title = Stuck
many-solutions = This grid has more than one solution.
stuck = No technique applies.
chain-false = This chain does not hold
chain-unread = Part of this chain cannot be read
no-example-title = No { $name }
no-example = There is no { $name } on this puzzle's solve path.
