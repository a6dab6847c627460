### What is wrong with a move that a person wrote.

chain-example = A chain looks like (2=8)r1c4 - (8=5)r1c9 - (5=2)r4c9.
outer-node-stays = Every link holds, but { $node } is not ruled out by both ends of the chain.
missed-fin = The fish also has a fin in { $cells }, which no branch follows.
ends-overlap = Both ends include { $cells }
end-spares-other = { $from } does not rule out { $to }
ends-unseen = { $from } and { $to } do not see each other
digits-in-cells = { $digits } in { $cells }
ends-unrelated = { $from } and { $to } are different digits in different cells
not-weak = { $fault }, so the link between them is not weak.
two-weak-links = Two weak links meet at { $node }. Strong and weak links must alternate.
not-ruled-out = Nothing before it rules out { $node }.
not-forced = { $fault }, so it does not follow that { $cells } is { OR($digits) }.
not-strong = { $fault }, so { $link } is not strong.
missed-guardian = The pattern in { $cells } has another guardian, the { $digit } in { $cell }.
unknown-pattern = This rests on a deadly pattern of a kind that cannot be checked here.
no-deadly-pattern = No deadly pattern was found whose guardians are all in { $cells }.
not-deadly = The pattern in { $cells } is not deadly.
no-shared-house = { $from } and { $to } share no house
further-places = { $house } also has { $digit } in { $cells }
further-digits = { $cells } also holds { $digits }
not-in-one-house = { $cells } are not in one house
set-partly-solved = { $cells } is already solved
not-almost-locked =
    { $cells } has { WORDS($digits) } { $digits ->
        [one] digit
       *[other] digits
    } in { WORDS($cells) } cells and is not almost locked
digits-elsewhere-in-set = { $cells } has those digits in other cells too
not-one-choice = { $cells } are not the options of one cell or one house
digits-left = { $cell } could still be { OR($digits) }
places-left = The { $digit } of { $house } could still go in { OR($cells) }
cases-missing = { $fault }, so the branches do not cover every case.
weak-ended-brackets = A chain in brackets can be read only if it starts and ends with a strong link.
unknown-label = { $written } cannot be read. Its label is not one that is known here.
digits-without-set = { $written } cannot be read. Several digits go together only in a set, as in (1=234)r1c357.
weak-would-do = The chain needs only a weak link here, written -.
no-contradiction = What stands before it leads to no contradiction.
option-survives = { $fault }, so there is no contradiction.
links-hold = Every link holds
whip-without-conclusion = A whip can be read only with its conclusion, such as ==> r1c6≠6.
idle-loop = Every link holds, and the chain closes into a loop. But its weak links have nothing left to remove.
idle-chain = Every link holds, but no candidate is ruled out by both ends of the chain.
needs-one-solution = This rests on the puzzle having exactly one solution, and this grid does not.
undrawable = No fault was found, but this is of a form that cannot be drawn and verified here.
pattern-holds = The pattern holds
not-that-pattern = These parts do not make that pattern in this position, or it removes nothing.
givens-unknown = This needs { $cells } to have been solved and not given, which the grid does not show.
wrong-part = In this position the pattern has { $right }, and not { $wrong }.
stray-part = In this position { $part } has no such part in the pattern.
node-of-all = the { $digits } in { $cells }
node-of-any = the { OR($digits) } in { $cells }
absent-candidate = { $cells } has no candidate { OR($digits) }.
already-placed = { $cell } is already { $digit }.
holds-but = { $concession }, but { $fault }.
claim-already-placed = { $cell } is already { $digit }
claim-stays =
    the { $digit } in { $cell } { $ends ->
        [0] stays
       *[other] stays: it is not ruled out by { OR($ends) }
    }
claim-not-forced = it does not follow that { $cell } is { $digit }
nothing-to-remove = There is no { OR($digits) } to remove in { $cells }.
chain-too-long = This is too long to be one chain.
no-chain = There is no chain to check. { chain-example }
chain-stops-short = The chain stops short. { chain-example }
chain-unreadable = The chain cannot be read from "{ $rest }". { chain-example }
slip = It holds with { $right } in place of { $wrong }.
