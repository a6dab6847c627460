### Steps: the lists of them, and the card that explains one.

gain-finishes = { $by ->
    [singles] finishes with singles
   *[basics] finishes with basics
}
gain-fills = { $count ->
    [one] leads to { $count } digit
   *[other] leads to { $count } digits
}
no-mistakes = No mistakes so far.
mark-not-removed = No step was found that removes the { $digit } in { $cell }.
no-example = There is no { $name } on this puzzle's solve path.
search-cancelled = The search was cancelled.
best-path-found = This is the best path found.
grid-not-ready = There are no steps until the grid is ready.
seeking-shorter = Looking for a shorter path…
searching = Searching…
searching-bar = Searching
no-steps-without-solution = There are no steps while the grid has no solution.
cancel = Cancel
search-again = Search again
searching-progress = { $count ->
    [one] Searching: { $count } step so far.
   *[other] Searching: { $count } steps so far.
}
no-step-fits = No step fits these filters.
no-step-available = No step is available here.
filter-technique = Filter by technique
any-technique = Any technique
filter-digit = Filter by digit
any-digit = Any digit
best-first = Best first
one-step-solutions = One-step solutions
about-digit = About { $digit }
tab-path = Solve path
tab-available = Available now
tab-story = Story
tabs = List
your-story = Your story
use-unequal = Use <>
use-minus = Use −
use-unequal-help = Write conclusions as r5c3<>6
use-minus-help = Write conclusions as -6 r5c3
notation = Notation
aim = Path
aim-lean = Lean
aim-shortest = Shortest
aim-easiest = Easiest
path-many-solutions = There is more than one solution.
path-runs-out = Then the chosen techniques run out.
path-empty = The grid is full.
next-key-step = Next key step
aim-help = { $aim ->
   *[lean] Few key steps, none harder than the puzzle needs
    [shortest] The fewest key steps, however hard
    [easiest] Always the easiest step, whether or not it helps
}
hardest-technique = The hardest technique on the easiest path is { $name }.
path-steps = { $count ->
    [one] { $count } step.
   *[other] { $count } steps.
}
path-key-steps = { $keys ->
    [one] { $keys } key step of { $count }.
   *[other] { $keys } key steps of { $count }.
}
single-count = { $count ->
    [one] { $count } single
   *[other] { $count } singles
}
basic-count = { $count ->
    [one] { $count } basic step
   *[other] { $count } basic steps
}
removes-mark = This removes the { $digit } in { $cell }.
step-towards-mark = Step { $number } of the { $count } that remove the { $digit } in { $cell }: { JOIN($names, by: ", then ") }.
step-of-many-towards-mark = Step { $number } of the { $count } that remove the { $digit } in { $cell }.
notation-and-views = Notation and other views
lesson-link = Lesson: { $name }
also-counts-as = The same proof also counts as: { JOIN($names) }.
step-with-summary = { $name }: { $summary }
assumes-uniqueness = This step assumes that the puzzle has one solution.
other-views = Other views:
copy = Copy
hide-step = Hide this step
whole-explanation = The whole explanation
apply = Apply
