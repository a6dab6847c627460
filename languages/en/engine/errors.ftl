### Stored forms, stories, options and arguments that cannot be used.

step-part =
    { $part ->
        [nodes] nodes
        [links] links
        [sets] sets
        [causes] causes
       *[table] table rows
    }
story-too-long = A stored story may have at most { $most } characters, and this one has { $count }.
too-many-pages = A story may have at most { $most } pages, and this one has { $count }.
title-too-long = A title may have at most { $most } characters, and this one has { $count }.
page-too-long = Page { $page } may have at most { $most } characters, and this one has { $count }.
unusable-story = This story cannot be used: { $fault }.
story-without-pages = This story cannot be used: it has no pages.
on-page = Page { $page }: { $fault }
unknown-technique = There is no technique "{ $id }". Ids look like "{ $example }".
unusable-step = This step cannot be used: { $fault }.
flaw-no-text = it is empty
flaw-damaged-text = its text is damaged or cut short
flaw-newer-version = it is damaged, or was stored by a newer Sudoku Lens
flaw-no-conclusion = it places nothing and removes nothing
flaw-too-large = its proof is too large to follow
flaw-damaged = its { step-part } are damaged
flaw-absent-mark = { $cell } has no pencil mark { $digit } in this position
flaw-solved-member = { $member } is already solved
flaw-false-link = link { $link } does not hold in this position
flaw-false-strike = row { $row } of its table is struck without reason
flaw-not-deadly = the pattern in { $cells } is not deadly
flaw-not-ruled-out = its graph does not rule out { $target }
flaw-not-forced = its graph does not force { $target }
flaw-needs-one-solution = it needs a puzzle with exactly one solution
flaw-wrong-guess = it contradicts the solution
flaw-shapeless = its nodes, links and sets do not make one argument
flaw-misdrawn = its { step-part } do not agree with its argument
flaw-misnamed = its proof does not fit the name { $technique }
flaw-wrong-variant = its proof does not fit its variant
too-much-text = This is more than { $mebibytes } MiB of text. Split it, or use the command line.
uniqueness-unsettled =
    The search reached its limit before it could tell whether this grid has more than one solution.
solution-unsettled = The search reached its limit before it could tell whether this grid has a solution.
step-empties-cells = There is no solution from here: this step leaves no digit for { OR($cells) }.
unusable-sheet = This grid cannot be opened: { $fault }.
cannot-need-guess = No puzzle can be made to need a guess.
technique-too-rare =
    The { $technique } is too rare in random puzzles to make one to order. Its lesson has examples.
technique-too-hard = { $technique } is too hard for the { $band } band.
technique-not-within = { $technique } is not among the techniques that may solve the puzzle.
nothing-to-practise = Name a technique to practise. A guess cannot be practised.
review-needs-one-solution = A game can be reviewed only if its puzzle has exactly one solution.
no-puzzle-from-seed = None of { $count } puzzles from this seed fits the request. Try another seed.
unknown-aim = There is no aim "{ $id }". The aims are easiest, lean and shortest.
unusable-argument = { $what } cannot be used. { $fault }.
not-an-object = { $what } must be an object, not an array.
not-a-string = { $what } must be a string.
argument-view = The view
argument-puzzle = The puzzle
argument-text = The text
argument-chain = The chain
argument-technique = The technique
flaw-in-shape = { $fault }
not-fluent = The catalogue cannot be read at: { $line }
argument-post = The post
argument-sheet = The sheet
argument-change = The change
argument-options = The options
argument-format = The format
argument-candidate = The candidate
argument-request = The request
argument-edit = The edit
argument-seed = The seed
argument-cell = The cell
argument-stored-step = The stored step
argument-story = The story
argument-stored-story = The stored story
argument-sheets = The sheets
argument-steps = The steps
