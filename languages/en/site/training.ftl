### The trainer.

menu-train = Train
to-trainer = Go to the trainer
train-title = Train
train-page-title = Train · Sudoku Lens
train-description = Ten minutes a day, from singles to ALS-XZ, on fresh positions and on your own games.
loading-trainer = Loading the trainer…
training-not-kept = This browser is not keeping your training, so it lasts only until you leave this page.
the-route = The route
stage-title = { $stage ->
   *[singles] { $number }. Singles
    [pairs] { $number }. Boxes, lines and pairs
    [fish] { $number }. Triples and fish
    [one-digit] { $number }. One digit, two links
    [wings] { $number }. Wings
    [chains] { $number }. Longer chains and wings
    [sets] { $number }. Sets and exclusion
    [beyond] { $number }. Rectangles, colours and free chains
}
standing = { $standing ->
    [learnt] Learnt
    [begun] Begun
   *[ahead] Not begun
}
side-trips = Every other technique is a side trip, with practice in { $link }.
side-trips-link = its lesson

## The next thing.

placement-title = Where do you start?
placement-text = Three or four positions show what you know already. Skip any that you do not know.
take-check = Take the short check
start-from-singles = I am new to this
sitting-length = Today's sitting takes about ten minutes.
due-today = { $count ->
    [one] { $count } technique is due for review.
   *[other] { $count } techniques are due for review.
}
new-today = Next to learn: { $name }.
start-sitting = Start
route-finished = The route is behind you
stage-puzzle = You have learnt this stage. Finish it with a whole puzzle, which needs this: { $name }. Come back here when it is solved.
play-stage-puzzle = Play the puzzle
resume-stage-puzzle = Go on with the puzzle
skip-stage-puzzle = Skip it
sitting-over = That is enough for today
sitting-score = You got { $right } of { $count } right without help.
due-tomorrow = { $count ->
    [0] No review is due tomorrow.
    [one] { $count } technique is due for review tomorrow.
   *[other] { $count } techniques are due for review tomorrow.
}
sit-longer = Do some more

## A sitting.

sitting-progress = Today's sitting
dealing-position = Dealing a position…
new-technique = New: { $name }
check-title = Do you know this? { $name }
check-request = If you do not know it, press Skip.
find-any = Find the next move
mixed-request = One of the techniques that you have learnt removes a candidate here. Which?
from-your-game = This is from one of your games.
read-lesson = Lesson

## How it is going.

weak-spots = Weak spots
practise = Practise: { $name }
chart-heading = How it is going
chart-latest = Latest
chart-right = Score
chart-time = Time
chart-key = A taller bar took longer.
attempt = { $look ->
   *[right] right
    [partly] helped or lucky
    [missed] missed
}
attempts = Latest attempts: { JOIN($looks) }
percent = { $percent }%
in-seconds = { $seconds } s

## The review of a game.

review-a-game = Review a game
review-game = Review this game
review-so-far = Review my moves
review-title = Your game, reviewed
reviewing = Going through your moves…
game-not-here = That game is not kept in this browser.
no-moves-yet = This game has no moves of your own yet.
back-to-game = Back to the game
moves-proven = { $count ->
    [one] { $proven } of { $count } move followed from the board, with no help.
   *[other] { $proven } of { $count } moves followed from the board, with no help.
}
moves-hinted = { $count } came after a hint.
moves-guessed = { $count ->
    [one] { $count } was a guess.
   *[other] { $count } were guesses.
}
moves-mistaken = { $count ->
    [one] { $count } was a mistake.
   *[other] { $count } were mistakes.
}
# An item of the list below.
credit = { $name } ({ $count })
you-used = You used { AND($used) }.
worth-a-look = Worth a look
every-move = Every move
you-wrote = { $digit } in { $cell }.
you-removed = { $digit } removed from { $cell }.
credited-to = { $name } proves it.
remark = { $remark ->
   *[mistake] That was a mistake.
    [guess] It was right, but nothing on the board showed it yet: a guess, or a look ahead.
    [hint] You had help here.
}
remark-stall = { $minutes ->
    [one] It took you about a minute.
   *[other] It took you about { $minutes } minutes.
}
there-to-see = There to be seen: { $name }.
try-it = Try it
