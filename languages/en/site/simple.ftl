### The front door and the simple view, for someone who knows no terms and no names of cells.

door-promise = Stuck on a sudoku? Get one digit, and see why it is true.
door-picture = A sudoku in which shaded lines leave one cell of a box free.
door-caption = Each circled digit blocks a row or a column. That leaves it one place in the blue box.
door-unstuck = Get unstuck
door-screenshot = Choose a screenshot
door-type = Type it in
door-play = Play today's puzzle
door-easy = Easy
door-medium = Medium
door-hard = Hard
door-learn = Learn
door-lessons = See the lessons
view = View
full-view = Full view
simple-view = Simple view

simple-playing = Pick a cell, then a digit. If you are stuck, press Hint.
simple-noting = Pick a cell, then a digit to note it small, or to rub it out.
simple-typing-title = Type in your puzzle
simple-typing-advice = Type its digits row by row. Skip leaves a cell empty, or you can pick any cell first.
simple-typing-ready = That is enough for one solution. Add any other digits that you have, and press Done.
simple-clash = The red cells have the same digit. Each digit goes only once in a row, a column or a box.
simple-mistake = One thing first
simple-wrong = { $count ->
    [one] Your digit in the red frame is wrong.
   *[other] Your digits in the red frames are wrong.
}
simple-wrong-clashes = The underlined digits repeat in a row, a column or a box.
simple-wrong-later = No rule is broken yet, but you would get stuck later.
simple-erased = { $count ->
    [one] The notes in a red frame lack the digit that belongs there.
   *[other] The notes in some red frames lack the digits that belong there.
}
simple-after-mending = That happens easily, and your other digits are right.
simple-take-out = { $count ->
    [one] Take it out and go on
   *[other] Take them out and go on
}
simple-mend = Put it right and go on
simple-check-puzzle = Check the puzzle
simple-no-solution = These digits have no solution, so one of them may be misread, mistyped or wrong. Compare them with your puzzle.
simple-many-solutions = These digits have more than one solution, so one may be missing. Compare them with your puzzle.
simple-correct = Correct a digit

## The way to one digit.

one-digit = One digit
seeking-digit = Looking for your next digit.
way-look = Where to look
way-length = This is the first of { $count } steps to a digit.
way-notes-aside = Your notes are safe, and come back afterwards.
way-show = Show me
way-step = Step { $number } of { $count }
way-digit = { $digit } goes in row { $row }, column { $column }
way-next = Next
way-back = Back
way-skip = Skip to the digit
way-explain = Show me why
way-names = r4c6 means row 4, column 6. Tap a blue name to light its cell, or a dotted word for its meaning.
way-return = Back to the hint
way-lesson = Learn to spot this:
write-digit = Write it in

## The end of a game.

solved-in-minutes = You solved it in { $minutes } min { $seconds } s.
solved-in-seconds = You solved it in { $seconds } s.
hints-taken = { $count ->
    [0] You took no hint.
    [one] You took { $count } hint.
   *[other] You took { $count } hints.
}
puzzle-needed = What it needed:
play-another = Play the next puzzle
