### What the card beside the board says while it explains no step.

hint-place = Hint: where to look
hint-technique = Hint: { $name }
hint-finishes = { $by ->
    [singles] After the move there, singles finish the puzzle.
   *[basics] After the move there, the basics finish the puzzle.
}
hint-fills = { $count ->
    [0] The move there leads to no digit yet.
    [one] The move there leads to { $count } digit.
   *[other] The move there leads to { $count } digits.
}
overlooked = { $count ->
    [0] You had overlooked nothing in the cells that you had noted.
    [one] Your notes lacked { $count } candidate, ringed on the board.
   *[other] Your notes lacked { $count } candidates, ringed on the board.
}
mistakes-located = This grid cannot be finished: { JOIN($mistakes, by: "; ") }.
# The items of that list.
mistake-wrong = the { $digit } in { $cell } is wrong
mistake-erased = { $cell } has lost its true candidate
mistakes-unlocated = { $kind ->
    [wrong] This grid cannot be finished: a placed digit is wrong.
    [erased] This grid cannot be finished: a true candidate has been erased.
   *[both] This grid cannot be finished: a placed digit is wrong, and a true candidate has been erased.
}
seeking-removal = Looking for a way to remove the { $digit } in { $cell }.
seeking-technique = Looking for the first { $name } in this puzzle.
seeking-example = Looking for the first example in this puzzle.
seeking-step = Looking for the next step.
seeking-hint = Looking for the simplest move that makes progress.
checking-work = Checking your work.
hint = Hint
hint-simpler = Simpler
hint-stronger = Stronger
hint-which-technique = Which technique?
hint-show-picture = Show the picture
your-chain = Your chain
chain-false = This chain does not hold
move-unjudged = This move could not be judged
move-unread = This move cannot be read
explain = Explain
show-mended = Show it mended
take-back = Take back
clear = Clear
back-to-chain = Back to your chain
notes-complete = Your notes are complete
carry-on = Carry on
ruled-those-out = I had ruled those out
no-solution = No solution
edit-givens = Edit the givens
mend = Mend it
mistake = There is a mistake
show-where = Show where
typing-title = Type the givens
typing-advice = Type the givens in order, row by row. 0 or Skip leaves a cell empty.
typing-solvable = These givens have one solution.
typing-done = Done
check-work = Check my work
digits-clash = Digits clash
solved-title = Solved
solved = Every cell is filled.
many-solutions-title = More than one solution
many-solutions = This grid has more than one solution, so logic cannot finish it. Check for a missing given.
stuck-title = The techniques have run out
stuck = None of the chosen techniques applies here. Switch more of them on in Settings.
your-move = Your move
your-move-unspoilt = Nothing is given away until you ask.
your-move-help = Take a hint, or see the path's next step.
show-next-step = Show next step
chain-start = Pick the candidate that the chain starts from.
link-holds = { $kind ->
   *[strong] That strong link holds.
    [weak] That weak link holds.
}
add-link = { $kind ->
   *[strong] Now add a strong link.
    [weak] Now add a weak link.
}
