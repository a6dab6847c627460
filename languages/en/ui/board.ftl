### The board and its walk-through.

# What a screen reader says for a cell.
cell-candidates = candidates { JOIN($marks, by: " ") }
cell-empty = empty
cell-given = { $digit }, given
grid-table = The grid
grid = Sudoku grid
explain = Explain
next-sentence = Next
last-sentence = Done
previous-sentence = Previous sentence
play = Play
pause = Pause
skip = Skip
skip-past = Skip past this: { $title }
# There are always more than eight.
struck-marks-go = The { $count } struck marks can go.
# Each claim is such as "r1c1 is 3".
supposing = Supposing { JOIN($claims, by: ", and ") }
key-repeat = would repeat a digit in a house
key-set = would leave too few digits for { JOIN($cells) }
combinations = Combinations that { $cell } cannot be in
# The digits are such as "3-7".
combination-possible = { $digits } possible
combination-repeats = { $digits } struck, as it repeats a digit
combination-struck = { $digits } struck by set { $label }, { JOIN($cells, by: " ") }
close-up = Close-up
strip = Show as a strip
strip-picture = The same argument laid out flat, in reading order
unfold-branches = Show all side branches
fold-branches = Fold the side branches
