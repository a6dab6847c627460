### Following a supposition, and the links that could come next in a chain.

what-if-title = What if?
what-if-start = Pick a pencil mark, and watch what would follow if it were true. Nothing here peeks at the solution.
what-if-not = What if it is false?
next-round = Next round
show-as-step = Show as a step
suppose-true = Suppose it is true
suppose-false = Suppose it is false
suppose-instead = Suppose { $digit } in { $cell } instead
try-both-digits = Try both digits of { $cell }
try-both-places = Try both { $digit }s of { $house }
no-consequence = So far, this says nothing about the { $digit } in { $cell }.
rounds = Rounds of singles
round-among = Round { $round } of { $count }
show-next-links = Show next links
hide-next-links = Hide next links
next-node = { $digit } in { JOIN($cells) }
no-next-link = No link leads on from here.
