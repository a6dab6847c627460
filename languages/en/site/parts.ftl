### The parts of a pattern, which a last hint points out. A label is written in its cells: six letters at most.

part-set = Set { $label }
part-petal = Petal { $label }
part-excluder = Excluder { $label }
part-counted-cells = { $count ->
    [one] The cell
   *[other] The cells
}
part-fins = { $count ->
    [one] The fin
   *[other] The fins
}
part-places = Where { AND($digits) } can go in { AND($houses) }
part-places-without-fins = Where { AND($digits) } can go in { AND($houses) }, fins apart
part-pivot = The pivot
part-wings = The wings
part-twins = The twins
part-bridge = The bridge
part-stem = The stem
part-crossing = The crossing
part-line-group = The line group
part-box-group = The box group
part-tried = The cells to try
part-plain-corners = The corners without extras
part-corners = The corners
part-extras = The extras
part-subset = The rest of the subset
part-settled = The cell to settle
part-guarded = The pattern, guardians apart
part-guardians = The guardians
part-only = With nothing but the digits
part-room = The other house's room for them
part-corner = The corner
part-tips = The tips
part-base = The base
part-targets = The targets
part-first-cluster = A cell to colour from
part-second-cluster = A cell of the second cluster
part-loop-link = One strong link of the loop
part-ends = The ends of the chain
part-hidden-set = The almost hidden set
label-pivot = pivot
label-wing = wing
label-twin = twin
label-bridge = bridge
label-stem = stem
label-both = both
label-line = line
label-box = box
label-try = try
label-extra = extra
label-subset = subset
label-guard = guard
label-only = only
label-room = room
label-corner = corner
label-tip = tip
label-base = base
label-target = target
label-start = start
label-link = link
label-end = end
label-set = set
label-fin = fin
