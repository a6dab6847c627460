### An exercise, in a lesson or in the trainer.

# Items of the lists below.
mark = { $digit } in { $cell }
house = { $kind ->
   *[r] row { $number }
    [c] column { $number }
    [b] box { $number }
}
the-picture = The picture
partly-right = Partly right.
not-quite = Not quite.
show-proof = Show this one
earlier-technique = Another technique does: { $name }.
alt-filled = The grid with { $digit } in { $cell } filled in.
alt-outlined = The grid, with the cell of { $digit } in { $cell } outlined.
right-about = You are right about { AND($marks) }.
nor-removed = The pattern does not remove { AND($marks) } either.
show-proof-of = Show this one: { AND($marks) }
proof-for = { $name }, for { AND($marks) }.
another-hint = Another hint
last-hint = A last hint
hints = Hints
way-to = { $task ->
    [place] There is a way to place { AND($digits) }.
   *[remove] There is a way to remove { AND($digits) }.
}
part-cells = { $name }: { AND($cells) }.
digit-is-taken = Its row, its column or its box has that { $digit } already, in { AND($cells) }.
not-full-house = It is not the last empty cell of a house: { AND($houses) } each have another.
not-hidden-single = It is not the only place for { $digit }: { AND($houses) } each have another.
not-naked-single = It has more than one candidate left: { AND($digits) }.
not-bug-cell = It has only two candidates. Look for the cell that has three.
not-bug-digit = { $digit } has only two places in each of { AND($houses) }. Look for the digit that has three.
true-but-not-shown = { $cell } does turn out to be { $digit }, but this technique does not show it yet.
not-in-solution = { $cell } is not { $digit } in the solution.
must-stay = { $digit } in { $cell } must stay: it is that cell's digit in the solution, so no sound pattern removes it.
false-but-not-shown = { $digit } in { $cell } is false, but the pattern that you are looking for does not show it.
nor-any-earlier = Nor does any easier technique, as the grid stands. In the solution, { $cell } is { $digit }.
not-settled = This technique does not settle { $digit } in { $cell }.
practice-grid = Practice grid. Arrow keys move, a digit picks that candidate, Space picks a pattern's cell, and Enter checks.
practice-pad = Candidates of the cell
cell-holds = { $cell } holds { AND($digits) }.
cell-filled = { $cell } is { $digit }.
cell-open = { $cell } is empty.
answer-tools = How to answer
tool-remove = Remove
tool-pattern = Pattern
chosen = { $task ->
    [place] To place: { AND($marks) }
   *[remove] To remove: { AND($marks) }
}
nothing-chosen = { $task ->
    [place] Pick a cell, then its digit.
   *[remove] Pick a cell, then the digit to remove.
}
pattern-help = Pick each cell of the pattern.
pattern-chosen = The pattern: { AND($cells) }
colour-help = Pick a colour, then a cell and a digit.
exercise-request = { $task ->
    [place] Find a digit that it places.
   *[remove] Mark what it removes, pick its cells, or build its chain.
}
part-shown = { $name }: shaded, to start you off.
half-shown = The shaded cells are part of the pattern.
there-is = Look for this: { $name }.
positions-solved = Positions solved: { $count }
check = Check
open-position = Open this position in the solver
skip-position = Skip
next-position = Go on
try-one = Try one
show-answer = Show the answer
choose-first = Choose a candidate first.
chain-unfinished = Your chain holds as far as it is drawn, but it removes nothing yet.
pattern-unknown = We find no pattern in just those cells. If you see one, mark what it removes.
pattern-incomplete = Those cells belong to a pattern, and it has more.
pattern-astray = { AND($held) } belong to a pattern, but it does without { AND($stray) }.
true-by-luck = True, but lucky.
right = Right! { $name }.
right-otherwise = Right, by another way: { $name }.
right-at-last = That is it: { $name }.
here-it-is = Here it is: { $name }.
