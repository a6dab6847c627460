### A supposition that is followed round by round.

what-if = What if { $fact }?
what-if-rules-out =
    { $count ->
        [0] That rules out no other pencil mark.
        [one] That rules out one other pencil mark.
       *[other] That rules out { $count } other pencil marks.
    }
what-if-follow = Then { $facts }.
# There are always more than four.
what-if-many-follow = Then { $count } more cells are settled.
what-if-stalls = Singles lead no further, so this proves nothing.
what-if-fills = That fills the whole grid, with no contradiction.
what-if-fails = If { $fact }, that leaves { $lack }. So { $verdict }.
what-if-broken = Whatever is supposed, singles leave { $lack }. So there is a mistake in the grid.
what-if-no-agreement = The two cases agree on nothing so far.
what-if-agree = Either way, { $verdict }.
what-if-many-agree = Either way, the { $count } struck pencil marks are false.
what-if-last-digit = Then { $cell } can only be { $digit }.
what-if-last-place = Then the { $digit } of { $house } must be in { $cell }.
what-if-anyway = In any case, { $cell } is { $digit }.
what-if-excludes = So { $cell } cannot be { $digit }.
cannot-suppose = Only a pencil mark of this position, or a cell or house with two options, can be supposed.
