### The modes, the keypad, the markup tools and the keyboard.

modes = Clicks and keys
mode-ask = Ask why
mode-digit = Digits
mode-note = Notes
mode-markup = Colour
mode-chain = Chain
mode-what-if = What if
notes = Pencil marks
notes-auto = Automatic
notes-own = My own
notes-hidden = Hidden
complete-notes = Complete my notes
pick-arrow-head = Now pick the pencil mark at the arrow's head.
keypad = Keypad
erase = Erase
skip-cell = Skip
highlight = Highlight
highlight-bivalue = Two-candidate cells
highlight-links = Strong links
undo = Undo
redo = Redo
several = Several
several-help = Each tap adds a cell to the selection
no-spoilers = No spoilers
keys = Keys
highlight-digit = Highlight { $digit }
tool-help = { $tool ->
   *[ask] Pick a pencil mark to see why it can go.
    [digit] Pick a cell, then a digit.
    [note] Pick cells, then a digit to note it or rub it out.
    [chain] Pick each candidate in turn: its cell, then its digit. Several cells make a group.
    [what-if] Pick a pencil mark to suppose it, and then any other to see the way there.
    [cells] Pick cells, then a colour.
    [marks] Pick a colour, then each pencil mark: its cell, then its digit.
    [arrows] Pick the pencil mark at the tail, then the one at the head.
    [labels] Pick cells, then write up to six letters.
}
brush = Mark up
brush-cells = Cells
brush-marks = Marks
brush-arrows = Arrows
brush-labels = Labels
arrow = Arrow
arrow-strong = Strong
arrow-weak = Weak
arrow-plain = Plain
paint-blue = Blue
paint-orange = Orange
paint-green = Green
paint-pink = Pink
paint-purple = Purple
paint-sky-blue = Sky blue
label = Label
label-example = A
write-label = Write it
rub-out-markup = Take the markup off these cells
clear-markup = Clear all
is-given = That digit is a given.
pick-cell-first = Pick a cell on the board first.
no-such-mark = There is no pencil mark { $digit } there.
choose-digits = To write a digit, choose "Digits".
keys-move = Arrows
keys-move-effect = Move on the board, or through a step's sentences
keys-extend = Shift or Ctrl + arrow, click or drag
keys-extend-effect = Select more cells
keys-all = Ctrl + A, Esc
keys-all-effect = Select all, select none
keys-digit = 1 to 9
keys-digit-effect = What the mode says: a digit, a note or a colour
keys-note = Shift or Ctrl + digit
keys-note-effect = A note
keys-colour = Ctrl + Shift + 1 to 6
keys-colour-effect = A colour
keys-pair = Shift + click on a mark
keys-pair-effect = The other colour of the pair, or a group in a chain
keys-erase = Delete
keys-erase-effect = Erase
keys-modes = Z, X or C, V
keys-modes-effect = Digits, Notes, Colour
keys-next-mode = Space
keys-next-mode-effect = The next of those three
keys-other-modes = A, B, W
keys-other-modes-effect = Ask why, Chain, What if
keys-hint = H
keys-hint-effect = A hint, and then more of it
keys-undo = Ctrl + Z, Ctrl + Y
keys-undo-effect = Undo, redo
