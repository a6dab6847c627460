### Practice in a lesson.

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
earlier-technique = An earlier one does: { $name }.
alt-filled = The grid with { $digit } in { $cell } filled in.
alt-outlined = The grid, with the cell of { $digit } in { $cell } outlined.
right-about = You are right about { AND($marks) }.
nor-removed = This technique does not remove { AND($marks) } either.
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
not-full-house = It is not the last empty cell of a house: { AND($houses) } each have another.
not-hidden-single = It is not the only place for { $digit }: { AND($houses) } each have another.
not-naked-single = It has more than one candidate left: { AND($digits) }.
not-bug-cell = It has only two candidates. Look for the cell that has three.
not-bug-digit = { $digit } has only two places in each of { AND($houses) }. Look for the digit that has three.
true-but-not-shown = { $cell } does turn out to be { $digit }, but this technique does not show it yet.
not-in-solution = { $cell } is not { $digit } in the solution.
must-stay = { $digit } in { $cell } must stay: it is that cell's digit in the solution, so no sound pattern removes it.
false-but-not-shown = { $digit } in { $cell } is false, but this technique does not show it.
nor-any-earlier = Nor does any earlier one, as the grid stands. In the solution, { $cell } is { $digit }.
not-settled = This technique does not settle { $digit } in { $cell }.
practice-grid = Practice grid. Arrow keys move, a digit marks that candidate, and Enter checks.
practice-pad = Candidates of the cell
practice-help = Pick a cell, then a digit. Arrow and digit keys work too.
cell-holds = { $cell } holds { AND($digits) }.
cell-filled = { $cell } is filled.
chosen = { $task ->
    [place] To place: { AND($marks) }
   *[remove] To remove: { AND($marks) }
}
nothing-chosen = { $task ->
    [place] To place: nothing yet
   *[remove] To remove: nothing yet
}
positions-solved = Positions solved: { $count }
check = Check
open-position = Open this position in the solver
new-position = New position
choose-first = Choose a candidate first.
right = Right!
show-answer = Show the answer
here-it-is = Here it is.
