### Terms that explain themselves where a sentence uses them.

# Each way that a sentence may write the term, with commas between.
term-forms = { $term ->
   *[almost-locked-set] almost locked set, almost locked sets, ALS
    [base-and-cover] base, bases, cover, covers
    [bivalue] bivalue
    [candidate] candidate, candidates, pencil mark, pencil marks
    [chain] chain, chains
    [deadly-pattern] deadly pattern, deadly patterns
    [fin] fin, fins
    [given] givens
    [group] group, groups
    [guardian] guardian, guardians
    [house] house, houses
    [loop] loop
    [pivot] pivot
    [restricted-common] restricted common, restricted commons
    [see] sees, see both, see each other, see all
    [strong-link] strong link, strong links
    [weak-link] weak link, weak links
}
term-meaning = { $term ->
   *[almost-locked-set] Some cells of one row, column or box that have just one more possible digit than there are cells. If they lose one digit, they must take all the others.
    [base-and-cover] The base is what must be filled, and is outlined in blue. The cover is the rows, columns or boxes that filling it uses up, and has a dashed outline.
    [bivalue] Of a cell: it has only two possible digits left.
    [candidate] A digit that could still go in a cell. It is written small.
    [chain] A run of reasoning in which each digit that is ruled out forces another, and that one rules out the next.
    [deadly-pattern] A pattern that cannot be in the solution, because it would give the puzzle two solutions, or none.
    [fin] An extra place for the digit, which keeps a pattern from being perfect. Either the pattern holds, or the digit is in a fin.
    [given] The digits that are printed in the puzzle at the start.
    [group] Two or three places for one digit, in one box and one line, that count as one.
    [guardian] A possible digit that keeps an impossible pattern from forming. At least one of them must be true.
    [house] A row, a column or a box. Each has every digit exactly once.
    [loop] A chain whose two ends are linked, so that it closes.
    [pivot] The middle of a pattern, which shares a row, a column or a box with each of its other parts.
    [restricted-common] A digit that two sets of cells could both hold, but never both at once.
    [see] Two cells see each other if they share a row, a column or a box. They cannot then hold the same digit.
    [strong-link] At least one of its two ends is true: if one is false, the other is true. It is drawn as a solid blue arrow.
    [weak-link] At most one of its two ends is true: if one is true, the other is false. It is drawn as a dashed gold arrow.
}
open-lesson = Lesson
