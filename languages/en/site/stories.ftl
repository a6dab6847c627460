### Pasted posts, and writing a story.

this-move = This move
moves-of-post = Moves of the post
make-story = Make a story of it
previous-move = Previous move
next-move = Next move
close-post = Close the post
move-place = Move { $number } of { $count }
numbered = { $number }. { $name }
# A post that is listed has two moves or more.
all-moves-hold = All { $count } moves hold.
moves-tally = { $count } moves: { JOIN($tallies) }.
verdict-count = { $verdict ->
   *[holds] { $count } proven
    [false] { $count } wrong
    [unread] { $count } not judged
}
# A move may also claim to finish the puzzle.
verdict = { $verdict ->
   *[holds] { $end ->
       *[none] holds
        [finishes] holds, and finishes
        [unfinished] holds, but does not finish
    }
    [false] { $end ->
       *[none] does not hold
        [finishes] does not hold, and finishes
        [unfinished] does not hold, but does not finish
    }
    [unread] { $end ->
       *[none] not judged
        [finishes] not judged, and finishes
        [unfinished] not judged, but does not finish
    }
}
page-place = Page { $number } of { $count }
previous-page = Previous page
next-page = Next page
close-page = Close the page
page-text = Text of this page
page-text-prompt = What do you want to say here? What you draw stays with the page.
ask-as-question = Ask it as a question
show-page-step = Show its step
page-earlier = Earlier
page-later = Later
drop-page = Drop
mend-before-page = Mend the grid first: it breaks the rules.
story-from-moves = From my moves
apply-steps-first = Apply some steps first. Each becomes a page.
story-from-path = From the solve path
story-invitation = Write up a solution that your readers play through, page by page.
story-from-board = From what is on the board
page-question = Question
page-position = Position
page-does-not-follow = does not follow
story-title = Title
story-pages = Pages of the story
add-page = Add what is on the board
publish = Publish…
discard = Discard
undo-that = Undo that
story-replaced = This takes the place of your story.
story-discarded = The story is discarded.
page-dropped = Page { $number } is dropped.
text-spread = A page holds 1,000 characters, so this text now runs over pages { $first } to { $last }.
reading-title = A sudoku solution
reading-description = A sudoku solution to play through, page by page.
edit-copy = Edit a copy
