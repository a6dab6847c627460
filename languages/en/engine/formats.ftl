### What is wrong with a puzzle as it was pasted or saved.

this-source =
    This { $source ->
        [line] line
        [list] list
        [hodoku] HoDoKu line
       *[puzzle] puzzle
    }
nothing-to-read = There is nothing to read. Paste a puzzle, such as a line of 81 digits and dots.
heic-picture = This is a HEIC picture, which cannot be read here. Save it as a JPEG, or take a screenshot of it.
picture-not-text = This is a picture, not text. Save it as a PNG or JPEG file, and open that.
archive-not-text = This is an archive or a spreadsheet file. Copy the cells and paste them, or save them as CSV.
in-entry = Entry { $number }: { $fault }
rule-constraints = constraints
coach-code = This kind of sudoku.coach code cannot be read. Only codes that start SCv7_32_ or 32_ can.
rule-windoku = windoku
rule-diagonals = diagonals
rule-not-its-sudoku-solver = not its sudoku solver
sudokuwiki-size = This SudokuWiki puzzle is not 9×9. Only 9×9 sudoku is supported.
rule-kind = kind { $kind }
file-not-digits = a game holds something other than digits
file-empty-game = a saved game is empty
file-bad-cell = a saved game has a cell that cannot be read
unknown-opensudoku = It was saved by an OpenSudoku whose format is not known.
file-without-kind = it does not say what kind of puzzle it holds
file-not-81-values = its values are not 81 cells
only-variants = This { $app } backup has only variants and other sizes. Only classic 9×9 sudoku is supported.
rule-cages-or-regions = cages or regions
solo-seed = This is a { $app } random seed, which does not hold the puzzle. Copy its game ID instead.
rule-lines = lines
rule-arrows = arrows
rule-overlays = overlays
rule-underlays = underlays
rare-format = This { $app } puzzle cannot be read here. Open it in the solver page, and copy it from there.
unreadable-row = Line { $number } looks like a row of this grid, but nine cells cannot be read from it.
grid-cut-by-text =
    This grid has { WORDS($rows) } { $rows ->
        [one] row
       *[other] rows
    } { $side ->
        [after] after
       *[before] before
    } the text on line { $number }. A sudoku has nine.
doubtful-columns =
    This table has { $width } columns, and its empty ones leave doubt which nine are the grid. Write 0 in
    the empty cells.
hodoku-candidates =
    The removed candidates of this HoDoKu line are damaged. Each is three digits: digit, row, column.
sukaku-length = This looks like a sukaku, but it has { $length } characters instead of 729.
sukaku-slots = This has the 729 characters of a sukaku, but its digits are not each in their own slot.
sadman-section = SadMan's { $section } section cannot be read. Paste only the [Puzzle] section.
move-off-grid = This Simple Sudoku move names a cell or digit that does not exist.
move-clashes = A move puts { $digit } in { $cell }, where it cannot go.
unknown-xml = This is XML, but not OpenSudoku's or KSudoku's, which are the kinds that can be read.
no-puzzle = No sudoku was found in this text. Paste 81 cells in a line, nine rows, or a pencil-mark grid.
too-few-cells = { this-source } has { $cells } cells, { $gap } too few. A sudoku has 81.
too-many-cells = { this-source } has { $cells } cells, { $gap } too many. A sudoku has 81.
stray-text = Row { $row }, column { $column } has "{ $text }", which is not a digit or a blank.
wrong-row = Row { $row } has { $cells } cells. A sudoku row has 9.
wrong-height =
    This grid has { WORDS($rows) } { $rows ->
        [one] row
       *[other] rows
    }. A sudoku has nine.
other-size = This looks like a { $side }×{ $side } puzzle. Only 9×9 sudoku is supported.
json-too-deep = This JSON is nested too deeply to be a puzzle.
json-cut-short = This looks like JSON, but it is cut short.
json-damaged = This looks like JSON, but it is damaged at character { $column }.
damaged-puzzle = This { $site } puzzle is damaged or cut short. Copy it again, whole.
variant = This { $site } puzzle has extra rules ({ $rule }). Only classic sudoku is supported.
code-too-large = This { $site } code holds far more than a classic sudoku.
short-link =
    This { $site } link only names a puzzle on that site, and does not hold it. Open it there and copy the
    grid.
in-game = Game { $number }: { $fault }
variant-by-title = The text says that this puzzle has extra rules ({ $rule }). Only classic sudoku is supported.
rule-irregular = irregular regions
rule-cages = cages
file-not-xml = it is not well-formed XML
file-cut-short = it is cut short
file-too-deep = it is nested too deeply
file-tags-differ = its tags do not match
damaged-file = This { $app } file is damaged: { $fault }.
undecoded = Some characters of the grid ({ $sign }) could not be read. Save the file as UTF-8, or paste its text.
