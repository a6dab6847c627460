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
chain-unfinished = An unfinished chain
chain-idle = Its links hold so far, but it proves nothing yet.
chain-unread = Part of this chain cannot be read
no-example-title = No { $name }
no-example = There is no { $name } on this puzzle's solve path.
# The name is the step's, or is empty.
answer-right = Right! { $name }
authors-answer = The author's answer
quiz-start = Pick a cell, and then a digit.
quiz-grid = Sudoku grid. Arrow keys pick a cell, and a digit gives your answer.
quiz-cell = { $cell }: { $content }
quiz-claim = Your answer
quiz-remove = Remove
quiz-place = Place
quiz-false = { $claim ->
   *[remove] No, nothing removes the { $digit } in { $cell }. Try again.
    [place] No, nothing shows that { $cell } is { $digit }. Try again.
}
quiz-unproven = { $claim ->
   *[remove] That may be so, but no step that is asked for removes the { $digit } in { $cell }.
    [place] That may be so, but no step that is asked for places the { $digit } in { $cell }.
}
quiz-hint = Hint
quiz-hint-name = Look for this: { $name }.
quiz-hint-cells = Look at the shaded cells for this: { $name }.
