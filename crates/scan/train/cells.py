"""Draws one cell of a board that nobody has designed yet, with the edges of its neighbours."""

from dataclasses import dataclass, field
from random import Random

import numpy as np
from PIL import Image, ImageOps

from canvas import BORDER, CELL, SIDE, Canvas, Colour, any_colour, blend, ground_for, ink_on, paper_colour
from fonts import LETTERS, Face, bent, faces
from layouts import Mark, any_layout

# What a cell holds. 1 to 9 are a lone, upright digit in the middle, of any size.
NO_DIGIT = 0
TURNED = 10  # And the next two: a digit after one, two or three quarter turns clockwise.
NOT_A_CELL = 13
KINDS = 14
UNKNOWN = -100

# A lone digit below this height may be a mark; only the rest of the board can tell.
TALLEST_MARK = 0.33


@dataclass
class Cell:
    image: Image.Image
    printed: bool
    kind: int = NO_DIGIT
    height: float = 0
    stroke: float = 0
    marks: list[Mark] = field(default_factory=list)
    marks_known: bool = True


class Painter:
    def __init__(self, rng: Random, printed: bool) -> None:
        self.rng = rng
        self.printed = printed
        found, odds = faces()
        self.face: Face = rng.choices(found, cum_weights=odds)[0]
        self.stretch = rng.choice([1, 1, rng.uniform(0.75, 1.2)])
        self.paper = (
            blend((240, 240, 235), any_colour(rng), rng.random() ** 3 * 0.5) if printed else paper_colour(rng)
        )
        self.is_bent = self.chance(0.15)
        self.shadow = any_colour(rng) if not printed and self.chance(0.05) else None
        self.canvas = Canvas(self.paper)
        self.cell = Cell(self.canvas.image, printed)

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds

    def ink(self) -> Colour:
        if self.printed:
            return blend((10, 10, 10), self.paper, self.rng.uniform(0, 0.35))
        return ink_on(self.rng, self.paper)

    def write(self, digit: int, x: float, y: float, height: float, ink: Colour) -> None:
        mask = self.face.glyphs[str(digit)]
        if self.is_bent:
            mask = bent(self.rng, mask)
        if self.shadow:
            drop = min(0.025, 0.07 * height)
            self.canvas.glyph(mask, x + drop, y + drop, height, self.stretch, blend(ink, self.shadow, 0.6))
        self.canvas.glyph(mask, x, y, height, self.stretch, ink)

    def texture(self) -> None:
        """Clouds, wood or a gloss behind the board."""
        knots = self.rng.choice([3, 4, 6, 10, 20])
        mask = Image.frombytes("L", (knots, knots), self.rng.randbytes(knots * knots))
        tint = blend(self.paper, any_colour(self.rng), self.rng.uniform(0.05, 0.3))
        self.canvas.image.paste(tint, (0, 0), mask.resize((SIDE, SIDE), Image.Resampling.BICUBIC))

    def neighbours(self) -> None:
        for box in [(-1, -1, 0, 2), (1, -1, 2, 2), (-1, -1, 2, 0), (-1, 1, 2, 2)]:
            if self.chance(0.15):
                self.canvas.fill(*box, blend(self.paper, any_colour(self.rng), self.rng.random()))

    def rules(self) -> None:
        rng = self.rng
        strong = self.ink()
        faint = blend(self.paper, strong, rng.uniform(0.1, 1))
        thin = rng.choice([0.006, 0.01, 0.015, rng.uniform(0.01, 0.05)])
        for side in range(4):
            colour, reach = (strong, rng.uniform(0.015, 0.08)) if self.chance(0.33) else (faint, thin)
            low, high = side % 2 - reach, side % 2 + reach
            self.canvas.fill(*((low, -1, high, 2) if side < 2 else (-1, low, 2, high)), colour)

    def frame(self) -> None:
        """Lines, a tile or a disc, and perhaps the outline of a selection."""
        rng = self.rng
        if not self.printed and self.chance(0.18):
            self.canvas.fill(-1, -1, 2, 2, blend(self.paper, paper_colour(rng), rng.uniform(0.1, 1)))
            roundness = rng.choice([0, rng.uniform(0.1, 0.5), 1])
            self.canvas.tile(0.5, 0.5, rng.uniform(0.41, 0.49), roundness, self.paper)
            if self.chance(0.6):
                return
        else:
            self.neighbours()
        self.rules()
        if not self.printed and self.chance(0.1):
            roundness = rng.choice([0, 0, rng.uniform(0.1, 0.5), 1])
            self.canvas.tile(0.5, 0.5, rng.uniform(0.4, 0.52), roundness, any_colour(rng), rng.randint(2, 9))

    def show_through(self) -> None:
        """Print on the back of the page."""
        rng = self.rng
        ghost = blend(self.paper, (0, 0, 0), rng.uniform(0.02, 0.1))
        height, y = rng.uniform(0.15, 0.8), rng.random()
        for x in np.arange(rng.random() - 0.3, 1, 0.8 * height):
            self.canvas.glyph(
                ImageOps.mirror(self.face.glyphs[rng.choice("2345" + LETTERS)]), x, y, height, 1, ghost
            )

    def digit(self, turns: int) -> None:
        rng = self.rng
        digit = rng.choice([2, 3, 4, 5, 7, 1] if turns == 2 else range(1, 10))
        small = not self.printed and not turns and self.chance(0.2)
        height = rng.uniform(0.16, 0.4) if small else rng.uniform(0.36, 0.7 if self.printed else 0.84)
        x, y = rng.gauss(0.5, 0.025), rng.gauss(0.5, 0.015 if small else 0.035)
        ink = self.ink()
        if not self.printed and self.chance(0.12):
            ground = any_colour(rng)
            reach = min(height * rng.uniform(0.65, 1.1), 0.5)
            self.canvas.tile(x, y, reach, rng.choice([1, 1, 0.3]), ground)
            ink = ink_on(rng, ground)
        self.write(digit, x, y, height, ink)
        if not self.printed and height < 0.6 and self.chance(0.05):
            # Some apps leave a note beside an entry.
            note = Mark(
                rng.randint(1, 9),
                rng.choice([0.15, 0.85]),
                rng.choice([0.16, 0.16, 0.84]),
                rng.uniform(0.13, 0.2),
            )
            self.mark(note, ink)
        self.cell.kind = TURNED + turns - 1 if turns else digit
        self.cell.height, self.cell.stroke = height, self.face.stroke
        if height < TALLEST_MARK:
            self.cell.marks.append(Mark(digit, x, y, height))
        self.cell.marks_known = not turns and not TALLEST_MARK <= height < TALLEST_MARK + 0.06
        if turns:
            self.cell.image = self.cell.image.rotate(-90 * turns)

    def mark(self, mark: Mark, ink: Colour) -> None:
        self.write(mark.digit, mark.x, mark.y, mark.height, ink)
        self.cell.marks.append(mark)

    def highlight(self, mark: Mark, ink: Colour, crowded: bool) -> Colour:
        """Paints what goes behind a mark that stands out, and returns its ink."""
        rng = self.rng
        reach = mark.height * rng.uniform(0.58, 1)
        style = rng.random()
        if style < 0.2:
            return self.ink()
        if style < 0.3 and not crowded:
            self.canvas.tile(mark.x, mark.y, reach + 0.02, rng.choice([0, 1]), self.ink(), rng.randint(1, 3))
            return ink
        ground = ground_for(rng, ink) if crowded or style < 0.75 else any_colour(rng)
        self.canvas.tile(mark.x, mark.y, reach, rng.choice([1, 1, 0, 0.4]), ground)
        return ink if crowded or style < 0.75 else ink_on(rng, ground)

    def marks(self) -> None:
        widest = self.face.glyphs["8"]
        marks = any_layout(self.rng, self.stretch * widest.width / widest.height)
        crowded = any(a.y == b.y and 0 < b.x - a.x < 1.2 * a.height for a in marks for b in marks)
        ink = self.ink()
        odds = 0 if self.printed else self.rng.choice([0, 0, 0, 0.15, 0.3, 0.7])
        inks = [self.highlight(mark, ink, crowded) if self.chance(odds) else ink for mark in marks]
        for mark, colour in zip(marks, inks):
            self.mark(mark, colour)
        if len(marks) == 1:
            off_centre = max(abs(marks[0].x - 0.5), abs(marks[0].y - 0.5))
            if off_centre < 0.07:
                self.cell.kind, self.cell.height, self.cell.stroke = (
                    marks[0].digit,
                    marks[0].height,
                    self.face.stroke,
                )
            elif off_centre < 0.15:
                self.cell.kind = UNKNOWN

    def stray_line(self) -> None:
        """An arrow of a hint, a diagonal, or a crease."""
        rng = self.rng
        angle = rng.choice([0, np.pi / 2, rng.uniform(0, np.pi), rng.uniform(0, np.pi)])
        way = np.array([np.cos(angle), np.sin(angle)]) * rng.choice([-1, 1])
        through = np.array([rng.uniform(0.1, 0.9), rng.uniform(0.1, 0.9)])
        colour = blend(self.paper, self.ink(), rng.uniform(0.1, 0.4) if self.printed else rng.uniform(0.4, 1))
        width, dash = rng.randint(1, 4), rng.choice([0.16, 0.16, 0.1])
        ends_here = not self.printed and self.chance(0.35)
        for start in np.arange(0 if ends_here else -1.2, 1.2, 0.16):
            self.canvas.line(through + way * start, through + way * (start + dash), colour, width)
        if ends_here and all(
            abs(mark.x - through[0]) + abs(mark.y - through[1]) > 0.3 for mark in self.cell.marks
        ):
            for side in (-0.05, 0, 0.05):
                self.canvas.line(through, through + way * 0.15 + way[::-1] * [side, -side], colour, 3)

    def specks(self) -> None:
        for _ in range(self.rng.randint(1, 3)):
            colour = blend(self.paper, self.ink(), self.rng.random())
            self.canvas.tile(self.rng.random(), self.rng.random(), self.rng.uniform(0.008, 0.035), 1, colour)

    def not_a_cell(self) -> None:
        """What a misplaced grid would show: words, or parts of several cells."""
        rng = self.rng
        if self.chance(0.4):
            height, ink = rng.uniform(0.2, 0.7), self.ink()
            for y in np.arange(rng.uniform(0.1, 0.5), 1.1, height * 1.5):
                for x in np.arange(rng.uniform(-0.1, 0.2), 1.1, height * 0.95):
                    self.canvas.glyph(self.face.glyphs[rng.choice(LETTERS)], x, y, height, 0.9, ink)
        else:
            self.digit(0)
            one = np.asarray(self.cell.image)[BORDER:-BORDER, BORDER:-BORDER]
            left, top = rng.sample([rng.randint(12, 52), rng.randint(0, CELL)], 2)
            side = rng.choice([SIDE, SIDE, rng.randint(2 * CELL, 3 * CELL)])
            several = np.tile(one, (4, 4, 1))[top : top + side, left : left + side]
            self.cell.image = Image.fromarray(several).resize((SIDE, SIDE), Image.Resampling.BILINEAR)
        self.cell.kind, self.cell.height, self.cell.marks_known = NOT_A_CELL, 0, False


def any_cell(rng: Random) -> Cell:
    printed = rng.random() < 0.24
    painter = Painter(rng, printed)
    if printed and painter.chance(0.4):
        painter.show_through()
    if painter.chance(0.08):
        painter.texture()
    painter.frame()
    odds = [24, 54, 4, 14, 4] if printed else [6, 29, 60, 2.5, 2.5]
    match rng.choices(["empty", "digit", "marks", "turned", "other"], odds)[0]:
        case "digit":
            painter.digit(0)
        case "marks":
            painter.marks()
        case "turned":
            painter.digit(rng.randint(1, 3))
        case "other":
            painter.not_a_cell()
    if painter.chance(0.1):
        painter.stray_line()
    if painter.chance(0.25 if printed else 0.03):
        painter.specks()
    return painter.cell
