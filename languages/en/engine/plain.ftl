### The way to a digit, for someone who knows no terms. It speaks of the plain picture.

plain-house =
    { $kind ->
        [row] row
        [column] column
       *[box] box
    }
plain-red-marks =
    { $removed ->
        [one] the small red digit is
       *[other] the small red digits are
    }
look-for-digit = Look at the shaded { plain-house }. Where can { a-digit } go?
look-at-last-cell = Look at the shaded { plain-house }. Which digit is missing?
look-for-digits = Look at the shaded { plain-house }. Where can { $digits } go?
look-nowhere = We found no reasoning that gives a digit here. We can only show you one from the solution.
look-harder =
    No digit is easy to see here, so it is no wonder that you are stuck. The way on starts in the shaded
    cells.
look-at-cells =
    { $count ->
        [one] Look at the shaded cell. Which digit can go there?
       *[other] Look at the shaded cells. Which digits can go there?
    }
plain-full-house = The outlined { plain-house } has every digit but { $digit }, and one empty cell.
plain-one-place = That leaves just one cell for it.
plain-cell-sees =
    The green cell cannot repeat a digit from its row, its column or its box. The circles show { $digits }
    there.
plain-one-digit = Only { $digit } is left.
plain-intersection =
    Only the cells with a small blue { $digit } are left for it, and they all lie in the dashed { plain-house }.
    Whichever it is, that { plain-house } gets its { $digit } there. So { $removed ->
        [one] the small red { $digit } is
       *[other] the small red { $digit }s are
    } ruled out.
plain-naked-subset =
    Each of the { WORDS($cells) } cells outlined in blue can only be { OR($digits) }, as their small digits
    show. Between them they use up those digits for their { plain-house }. So { plain-red-marks } ruled out.
plain-hidden-subset =
    That leaves them only the { WORDS($cells) } cells with dashed outlines, so they fill those cells. Any
    other digit there is ruled out, and is struck through in red.
plain-needs-several =
    The { plain-house } outlined in blue needs { $digits }. They cannot go where there is a cross, because the
    circled digits block them.
plain-guess = This digit is taken from the solution, and nothing here proves it.
plain-harder =
    This takes a harder idea: { $technique }. Each small digit could still go in its cell. However those turn
    out, { plain-red-marks } ruled out.
plain-harder-placing =
    This takes a harder idea: { $technique }. Each small digit could still go in its cell. However those turn
    out, one cell always gets the same digit.
plain-answer = So the green cell is { $digit }.
plain-needs = The { plain-house } outlined in blue needs { a-digit }.
plain-blocked =
    It cannot go where there is a cross, because that row, column or box already has a circled { $digit }.
plain-just-ruled-out =
    An earlier step ruled out the small red { $removed ->
        [one] { $digits }
       *[other] digits
    }.
plain-ruled-out-in-notes = In your notes, { plain-red-marks } ruled out already.
