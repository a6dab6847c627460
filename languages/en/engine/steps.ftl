### A step's walk-through, its hint and its outline.

nothing-follows = Nothing follows yet.
must-be-filled = { $members } must be filled.
it-follows = It follows that { $verdict }.
single = { $why } So { $cell } is { $digit }.
full-house = { $cell } is the last open cell of { $house }, which still needs { a-digit }.
hidden-single = { $house } needs { a-digit }, and only { $cell } can take it.
naked-single = Every digit but { $digit } is ruled out in { $cell }.
intersection = { $base } needs { a-digit }, and it can only go in { OR($cells) }.
intersection-result = Those cells are all in { $cover }, so they take its { $digit } too. Then { $verdict }.
naked-subset = The { WORDS($cells) } cells { $cells } hold only { $digits } between them.
naked-subset-result =
    They use up { $cells ->
        [2] both
       *[other] all { WORDS($cells) }
    } digits for { $houses }, so { $verdict }.
hidden-subset = In { $house }, the digits { $digits } can only go in { $cells }.
hidden-subset-result =
    { WORDS($cells) } digits fill { WORDS($cells) } cells and leave no room for others, so { $verdict }.
count-digits = These { $size } digits have yet to be placed: { JOIN($needs, list-semicolon) }. Count the room for them.
count-round-corners =
    The { $size } open cells round the corners where { $rows } cross { $columns } each need a digit. Count
    how many they can get.
count-crossings =
    The { $size } open cells where { $rows } cross { $columns } each need a digit. Count how many they can
    get.
count-cells = The { $size } open cells { $cells } each need a digit. Count how many they can get.
count-house-covers =
    A { $kind ->
        [row] row
        [column] column
       *[box] box
    } has each digit only once, so count one for each of { JOIN($covers, list-semicolon) }.
count-cell-covers = A cell takes only one digit, so count one for each of { $cells }.
count-more = That makes { $count } more, or { $total } in all.
count-so-far = That makes { $count }.
count-is-even =
    Every candidate of the { $size } { $of_digits ->
        [yes] digits
       *[no] cells
    } is now counted. They need { $size } and can get only { $size }, so they take everything that was
    counted.
count-takes-digits = The pattern takes the { $digits } of { $house }, so { $verdict }.
count-fills-cells = The pattern fills the cells that were counted, so { $verdict }.
count-doubles = A candidate that was counted twice would use up two at once, and leave too few. So { $verdict }.
almost-locked-bare =
    In { $losing }, { $bare } { $bare ->
        [one] holds
       *[other] hold
    } nothing but { $digits }. That takes { WORDS($bare) } of them, and leaves at most one for the cells
    shared with { $needing }.
almost-locked-hosts =
    { $needing } needs { $digits } too. Outside those shared cells it has room for only { WORDS($bare) }, in
    { $hosts }. So at least one is in the shared cells.
almost-locked-in-house = With { $bare }, that uses up { $digits } for { $losing }, so { $verdict }.
almost-locked-in-hosts =
    Only one is in the shared cells, so { $needing } needs all its other room for them: { $verdict }.
fireworks-tips = { $lines } both need { $digits }. Outside { $block }, they have them only in the tips, { $tips }.
fireworks-corner =
    A digit that is in neither tip must serve both lines from inside { $block }, and only their corner,
    { $corner }, can do that.
fireworks-filled = So the three digits fill the two tips and the corner, one each.
then = Then { $verdict }.
fireworks-in-box = None is in both tips, so one line or both must get each inside { $block }. Then { $verdict }.
suppose = Suppose { $fact }.
follow-to-start = { $why }, so { $fact }. That is where we began: the chain is a loop.
follow = { $why }, so { $fact }.
either-way =
    { $ends ->
        [1] Then
        [2] Either way,
       *[other] Whichever it is,
    } { $verdict }.
seen-verdict =
    { $verdict }, as { $targets ->
        [one] it sees
       *[other] they see
    } { $ends ->
        [1] that cell
        [2] both cells
       *[other] all of those cells
    }
locked-by-loop =
    { $cells } give up one digit to the loop, so they need all their others: { $locked }. Then { $verdict }.
so-one-of = So { $options }.
failed-so-one-of = That goes against what we supposed, so the supposition fails: { $options }.
almost-hidden-set =
    In { $house }, the digits { $digits } can only go in { WORDS($cells) } cells, { $cells }. That is an
    almost hidden set: only one of them can take anything else.
loop-holds = A loop holds in both directions, so each weak link in it has exactly one true end.
likewise-one-of = In the same way, { $options }.
ends-remove-nothing = So { $options }, though that removes nothing yet.
swapped-ends = The chain can be read with its two digits swapped, so also { $options }.
other-ends = Both ends hold { $digit } too. Suppose instead that { $fact }.
runs-on = The chain runs on as before, and { $fact }.
common-x = The restricted common, X, is { $digit }: { common-sight }.
common-lettered = The restricted common { $letter } is { $digit }: { common-sight }.
common-first = { $digit } is a restricted common: { common-sight }.
common-next = So is { $digit }: { common-sight }.
common-z =
    Both { $has_middle ->
        [yes] outer sets
       *[no] sets
    } also hold { $digit }. That is Z.
proven-start = Supposing it false has made it true. So { $proven }.
open-turbot = Look only at the { $digit }s in { $first } and { $second }.
open-empty-rectangle = The { $digit }s of { $block } fit in one row and one column, and { $line } has only two.
open-x-chain = Look only at the { $digit }s: { WORDS($count) } houses have just two places each.
open-w-wing =
    { $first } and { $second } both hold only { $digits }, and the { $digit }s of { $house } form a bridge
    between them.
open-remote-pair = { $cells } all hold only { $digits }, and each sees the next.
open-xy-chain = { $cells } have two candidates each, and each sees the next.
open-wing =
    { the-pivot } { $pivot ->
        [one] sees
       *[other] see
    } { the-wings }. These { WORDS($count) } cells hold only { $digits } between them.
two-colour-pairs = Either every blue candidate is true or every gold one is, and likewise purple or green.
one-colour-pair = Either every blue candidate is true or every gold one is.
colour-trap = { $first } or { $second } is true, so { $options }.
colour-wrap = So { $colour } is false: { $verdict }.
colour-empties = That would leave { $cell } empty. So { $colour } is false: { $verdict }.
colour-meets-itself = { $from } and { $to } are both { $first }, but { $why }.
colours-meet = { $from } is { $first } and { $to } is { $second }. They cannot both be true, as { $why }.
colour-excludes = If { $first } is true, so is { $from }. Then { $result }, as { $why }.
colour-is-true = Then { $colour } is true, so you can place { $marks }.
colour-first = Colour { $mark } { $colour }.
colour-afresh = Start again elsewhere, and colour { $mark } { $colour }.
colour-next = { $why }, so { $mark } takes the opposite colour, { $colour }.
digits-in-house = { $digits } in { $house }
fish-base = { $base } each need { a-digit }.
fish-cover = All their places for it lie in { $cover }.
fish-result = Those { WORDS($base) } { $digit }s are the only ones that { $cover } can hold, so { $verdict }.
finned-cover = Apart from { the-fins }, all their places for it lie in { $cover }.
fins-false =
    If { $fins ->
        [one] the fin is not
       *[other] no fin is
    } { $digit }, those { WORDS($base) } { $digit }s are the only ones that { $cover } can hold, and
    { $verdict }.
fin-true =
    { $cells } { $cells ->
        [one] sees
       *[other] see
    } { the-fins }. So if { $fins ->
        [one] the fin
       *[other] one of the fins
    } is { $digit }, { $cells ->
        [one] it
       *[other] they
    } cannot be { $digit } either.
bent-subset-cover =
    Every digit but { $digit } stays in one house, so it can be used only once: { JOIN($uses, list-comma-and) }.
bent-subset-result =
    That fills at most { WORDS($count) } { $count ->
        [one] cell
       *[other] cells
    }, so { $needed }. Then { $verdict }.
sue-de-coq-core =
    Where { $first } crosses { $second }, { $cells } { $cells ->
        [one] holds
       *[other] hold
    } only { $digits }.
sue-de-coq-arm =
    Elsewhere in { $house }, { $cells } { $cells ->
        [one] holds
       *[other] hold
    } only { $digits }.
sue-de-coq-cover = Together they can use each of these only once: { JOIN($uses, list-comma-and) }.
sue-de-coq-result =
    That makes { WORDS($count) } for { WORDS($count) } cells, so all are needed. Then { $verdict }.
threat-two-solutions = with only { $digits } in the { $shape }, the solution would not be unique
threat-bug = a grid with all its options in pairs never has exactly one solution
threat-oddagon = { $digits } cannot alternate round a loop of { WORDS($cells) } cells
threat-broken-wing = { $digits } cannot be true and false in turn round a loop of { WORDS($cells) } cells
threat-tridagon = { $digits } cannot fill the twelve cells of the tridagon
tridagon-boxes =
    Each of { $boxes } has three cells on different rows and columns. If all twelve were from { $digits },
    each box would have one of each.
tridagon-orders =
    Call the orders { $forwards } forwards, and { $backwards } backwards. A forward order and a backward one
    always agree in one place.
tridagon-bands =
    Boxes side by side share rows, so they may agree in no place. Read from top to bottom, both are forwards
    or both backwards.
tridagon-stacks = In the same way, boxes above each other have the same direction when read from left to right.
tridagon-falling =
    In { $falling } the cells fall: each is one step right of the one above, wrapping round. So reading down
    and reading across give the same direction.
tridagon-rising = In { $rising } they rise: the step is to the left, so the two readings are opposite.
tridagon-flips =
    Carry a direction round the four boxes. It flips { $rising ->
        [one] once
       *[other] three times
    }, and comes back as its own opposite, which cannot be.
rectangle = { $cells } form a rectangle in two boxes.
rectangle-swaps =
    If all were { OR($digits) }, the two digits could swap, and the puzzle would have two solutions. It has
    only one.
unique-loop = { $ring } form a loop, with two cells in each row, column and box that it touches.
unique-loop-swaps =
    If all were { OR($digits) }, the two digits could swap all round it, and the puzzle would have two
    solutions. It has only one.
extended-rectangle = { $cells } lie side by side in { $lines }, in { WORDS($digits) } pairs.
extended-rectangle-swaps =
    If all were { OR($digits) }, each pair could change places without changing any row, column or box, and
    the puzzle would have two solutions. It has only one.
bug-without-guardians =
    Without { $guardians }, every open cell would have two candidates, and each digit two places or none in
    every house.
bug-is-never-unique = Such a grid never has exactly one solution, and this puzzle does.
oddagon = { $ring } form a loop of { WORDS($cells) } cells, in which each sees the next.
oddagon-fails =
    If all were { OR($digits) }, the two digits would alternate. But { WORDS($cells) } is odd, so the last
    cell would match the first, which it sees.
broken-wing = Look only at the { $digits }s. { $ring } form a loop through { $houses }.
broken-wing-fails =
    If each of those houses had its { $digits } in the loop, true and false would alternate round it. But
    { WORDS($cells) } is odd, so they cannot.
guardian-outside-loop = So one of them has { a-digit } outside the loop.
guardian-of-bug = So one of those is true.
guardian-in-cells = So one of the cells takes another digit.
# The first sentence says that a guardian is true, and the second which they are.
one-guardian-is-true = { $first } { $second }
guardians =
    Such a candidate is a { $count ->
        [one] guardian, and there is only one
       *[other] guardian
    }: { $options }.
whichever-guardian = Whichever it is, { $verdict }.
guardians-linked = { $house } has only two places for { $digit }, and they are the same cells, { $roof }.
guardians-linked-result = One takes a guardian and the other the { $digit }, so { $verdict }.
oddagon-remote-pair =
    The digits do alternate along the rest of the loop, so { $ends } hold one each. A cell that sees both
    can be neither: { $verdict }.
many-combinations = { $count } combinations
exclusion-list =
    List the { $base ->
        [2] pairs
       *[other] triples
    } of digits that { $base } could hold if { $supposed }.
exclusion-repeats = Strike { $struck }: cells that see each other cannot repeat a digit.
exclusion-empties-cell =
    Strike { $struck }, { $struck ->
        [one] which
       *[other] each of which
    } would leave it empty.
exclusion-robs-set =
    Strike { $struck }, { $struck ->
        [one] which
       *[other] each of which
    } would leave { $set } with fewer digits than cells.
exclusion-result = No { combination } is left with { OR($digits) } in { $cell }, so { $verdict }.
exocet-no-room =
    { $needing } { $needing ->
        [one] needs
       *[other] each need
    } { a-digit }, with no place for it outside the band.
exocet-little-room =
    { $needing } { $needing ->
        [one] needs
       *[other] each need
    } { a-digit }. Outside the band their { $digit }s lie in { $holding }, so only { WORDS($holding) } can
    get it there.
exocet-base =
    The base, { $base }, takes two of { $digits }. We will see that the targets, { $targets }, take the same
    two.
exocet-cross-lines =
    They lie in one band of three boxes. The cross-lines, { $lines }, run across it, through the targets and
    beside the base.
exocet-companions =
    Inside the band, the cross-lines can repeat a digit of the base only in a target. Their other cells see
    the base, or are the companions { $companions }, which cannot take one.
exocet-digit = { $shortage } If the base has it, a target must too.
exocet-holds = So whichever two digits the base takes, they fill the two targets.
exocet-twin = For the same reasons a second base, { $base }, has its two digits in the targets { $targets }.
exocet-twin-sees =
    It sees the first two targets, so it takes neither of their digits. Each of { $digits } is then in one
    base.
exocet-mirror =
    The digit of { $target } is in the base too, so { $block } can have it only in a mirror cell,
    { OR($cells) }.
exocet-rule-targets = The targets have no room for other digits, so { $verdict }.
exocet-rule-crowded =
    If { $target } were { $digit }, no other cross-line could get one inside the band. But { $shortage } So
    { $verdict }.
exocet-rule-mirror = { $mirror } It must be a candidate there, so { $verdict }.
exocet-rule-lone-mirror = { $mirror } Only { $cell } can match it, so { $verdict }.
exocet-rule-base = The base can take only what a target can, so { $verdict }.
exocet-rule-certain =
    { $is_double ->
        [yes] One base
       *[no] With two digits left, the base
    } has { a-digit }. So has one of its targets, and the other cross-lines have theirs outside the band.
    Wherever those { $digit }s lie, { $verdict }.
suppose-as-well = Now suppose as well that { $fact }.
inner-supposition-fails = So the inner supposition fails, and { $fact }.
suppose-case = Case { $number }: suppose { $fact }.
contradiction = That leaves { $lack }: a contradiction.
leaves-subset = That leaves { $cells } with only { $digits }, and they need them all, so { $needed }.
leaves-fish =
    That leaves the { $digits }s of { $lines } in { WORDS($count) } crossing lines, one in each, so
    { $needed }.
with-cause = { OR($lost) } ({ $cause })
cell-loses = { $cell } cannot be { OR($options) }.
house-loses = The { $digit } of { $house } cannot go in { OR($options) }.
cause-above = shown above
cause-in-cell = it is { OR($digits) }
cause-group =
    { $count ->
        [one] it sees
       *[other] they see
    } the { $digit } in { OR($cells) }
cause-marks =
    { $count ->
        [one] it sees
       *[other] they see
    } { $marks }
last-digit = So { $cell } is { OR($digits) }, its last digit.
last-place = No other place is left, so { $fact }.
lack-in-cell = no digit for { $cell }
lack-in-house = { $house } with no place for { a-digit }
lack-of-guardian = { $set } with no guardian
lack-in-set = { $set } short of digits
set-loses = Now { $options }.
follow-cases = { $choice }. Follow each case in turn.
kraken-result = So the fish holds, or else { $options }. Either way, { $verdict }.
one-case-holds = One of the cases holds, so { $options }.
kraken-fins =
    If no fin is { $digit }, those { WORDS($base) } { $digit }s use up { $cover }, and { $verdict }.
    Otherwise, follow each fin in turn.
choice-in-stem = the stem { $cell } must be { OR($digits) }
choice-in-cell = { $cell } must be { OR($digits) }
choice-in-house = { $house } needs { a-digit }, in { OR($cells) }
supposition-was-wrong = So the supposition was wrong: { $verdict }.
guess = This is a guess, not a deduction: we simply take from the solution that { $fact }.
too-many-to-nest = Nested nets are not searched in a grid with more than { $most } candidates.
overlay-last-row = { $rows } has one place left for { $digit }, so { $verdict }.
overlay-rows = { $rows } each need { a-digit }, and no two may share a column or a box.
overlay-many-ways = List every way to place them all.
overlay-few-ways =
    That leaves only { WORDS($count) } { $count ->
        [one] way
       *[other] ways
    } to place them.
overlay-first-way =
    { $count ->
        [one] It is
       *[other] One is
    } { $cells }.
overlay-next-way = Another is { $cells }.
overlay-removes = A cell that no way uses cannot have the digit, so { $verdict }.
overlay-places = A cell that every way uses must have the digit, so { $verdict }.
only-way-out = The only way out is that { $options }.
avoidable-rectangle = { $cells } form a rectangle in two boxes, and none of them is a given.
corners-swap =
    If all four were { OR($digits) }, the two digits could swap, and the puzzle would have two solutions. It
    has only one.
one-corner-escapes = Only { $roof } can be something else, so it must be. Then { $verdict }.
joins-subset =
    Whichever of { $roof } takes that way out joins { $others }, to make { WORDS($digits) } { $digits ->
        [one] cell
       *[other] cells
    } of { $houses } with only { $digits }.
joins-subset-result = They use up those digits, so { $verdict }.
rectangle-floor = { $cells } can only be { OR($digits) }.
link-in-roof = If { $corner } were { $other }, { $beside } would have to be { $linked }.
links-in-lines =
    If { $corner } were { $linked }, { $beside } would be { $other }, which leaves { $opposite } to be
    { $linked }.
links-round-corner =
    If { $corner } were { $other }, { $beside } would have to be { $linked }, and { $opposite } then
    { $other }.
all-corners-filled = All four corners would be { OR($digits) }.
same-for-other-corner = The same goes for { $cell }. So { $verdict }.
so = So { $verdict }.
bug-cell = Every open cell has two candidates, except { $cell }, which has three.
bug-pairs =
    Without its { $digit }, each digit would have two places or none in every house. Such a grid never has
    exactly one solution.
bug-result = This puzzle has exactly one, so { $verdict }.
fact = { $fact }
passage-case = Case { $number }: if { $supposed }, then { $result }.
passage-bare-case = Case { $number }: { $supposed }.
passage-supposition = If { $supposed }, there is a contradiction.
passage-loop = If { $supposed }, the chain leads round to where it began.
passage-chain = If { $supposed }, then { $result }.
passage-colouring = Colour along the strong links.
hint-exocet = Ask where else the digits of { $base } must go.
hint-none = None of the chosen techniques applies here.
hint-houses = Look at { $houses }.
hint-try = Try a digit in { OR($cells) }, and see where it leads.
hint-digit = Look at the { $digit }s in the marked cells.
hint-cells = Look at the marked cells.
answer-removed = That is why { $cell } cannot be { $digit }.
answer-in-house = { $house } can hold only one { $digit }, so { $cell } cannot be { $digit }.
answer-in-cell = A cell can hold only one digit, so { $cell } cannot be { $digit }.
interlude-break = This grid does not continue from the page before.
interlude-filled = Meanwhile, { cells-filled }.
interlude-removed = Meanwhile, { marks-removed }.
interlude-both = Meanwhile, { cells-filled } and { marks-removed }.
colour-blue = blue
colour-gold = gold
colour-purple = purple
colour-green = green
shape-rectangle = rectangle
shape-unique-loop = unique loop
shape-extended-rectangle = extended rectangle
shape-bug = BUG
shape-oddagon = oddagon
shape-broken-wing = broken wing
shape-tridagon = tridagon
stage-solved = Solved
stage-puzzle = The puzzle
stage-position = The position
