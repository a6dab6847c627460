### Statements about candidates, links and sets, which the sentences of a step take as arguments.

any-of = { OR($options) }
common-sight =
    every { $digit } in { $first } sees every { $digit } in { $second }, so only one of them can have it
the-pivot =
    the { $pivot ->
        [one] pivot
       *[other] pivot cells
    } { $pivot }
the-wings =
    the { $wings ->
        [one] wing
       *[other] wings
    } { $wings }
the-fins =
    the { $fins ->
        [one] fin
       *[other] fins
    } in { $fins }
combination =
    { $base ->
        [2] pair
       *[other] triple
    }
cells-filled =
    { WORDS($cells) } { $cells ->
        [one] cell was
       *[other] cells were
    } filled
marks-removed =
    { WORDS($marks) } { $marks ->
        [one] pencil mark was
       *[other] pencil marks were
    } removed
is-true = { OR($cells) } is { OR($digits) }
either-of = { $first }, or { $second }
is-false =
    { $cells ->
        [1] { $cells } is not { OR($digits) }
        [2] neither { JOIN($cells, list-nor) } is { OR($digits) }
       *[other] none of { $cells } is { OR($digits) }
    }
marks-of-digit =
    { $cells ->
        [one] { $digit }
       *[other] { $digit }s
    }
marks = the { $digits } in { $cells }
is-placed = { $cell } is { $digit }
cannot-be = { $cells } cannot be { OR($digits) }
clauses =
    { $clauses ->
        [1] { $clauses }
        [2] { JOIN($clauses, list-comma-and) }
       *[other] { JOIN($clauses, list-semicolon, list-semicolon-and) }
    }
why-one-per-cell = a cell can hold only one digit
why-one-per-house = { $house } can hold only one { $digit }
why-peers = these cells see each other
why-set-short = together they would leave a set short of digits
why-last-option = no other option is left
cell-options = { $cell } holds only { $digits }
house-options = { $house } has only { WORDS($count) } places for { $digit }
link-in-full = { $why }: if { $premise }, then { $result }.
forced-link-in-full = { $why }: once the others are false, { $result }.
the-shape = the { $shape }
petal = petal { $letter }
set = set { $letter }
cells-of-set = the { WORDS($count) } cells of { $set }
pivot-and-wings = { the-pivot } and { the-wings }
set-of-one-cell = { $name } is the one cell { $cell }, which holds only { $digits }.
set-contents =
    { $name } ({ $cells }) has { WORDS($cells) } cells with { WORDS($digits) } { $digits ->
        [one] digit
       *[other] digits
    } between them: { $digits }.
set-has-one-spare = It can do without one of them, but not two.
why-guardian = { $pattern } needs one of its guardians
why-hidden-set = { $digits } then need all their other cells in { $houses }
why-locked-set = without { $lost }, { $cells } need all their other digits
