"""Colours, and a canvas on which the cell is the unit square."""

import colorsys
from random import Random

import numpy as np
from PIL import Image, ImageDraw

Colour = tuple[int, int, int]

CELL = 96
BORDER = 16
SIDE = CELL + 2 * BORDER


def luma(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.55 * colour[1] + 0.15 * colour[2]


def hsv(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(hue, saturation, value)
    return int(255 * red), int(255 * green), int(255 * blue)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (int(a + (b - a) * share) for a, b in zip(start, end))
    return red, green, blue


def any_colour(rng: Random) -> Colour:
    saturation = rng.choice([0, rng.random(), rng.random(), 1])
    return hsv(rng.random(), saturation, rng.choice([rng.random(), rng.uniform(0.6, 1)]))


def paper_colour(rng: Random) -> Colour:
    light = hsv(rng.random(), rng.uniform(0, 0.3), rng.uniform(0.75, 1))
    dark = hsv(rng.random(), rng.uniform(0, 0.6), rng.uniform(0, 0.3))
    return rng.choices([(255, 255, 255), light, dark, any_colour(rng)], [3, 3, 2.5, 1.5])[0]


def ink_on(rng: Random, ground: Colour) -> Colour:
    """A colour that can be read on `ground`."""
    while True:
        plain = (0, 0, 0) if luma(ground) > 110 else (255, 255, 255)
        ink = rng.choice([plain, blend(ground, plain, rng.uniform(0.2, 1)), any_colour(rng)])
        lightness = abs(luma(ink) - luma(ground))
        if lightness > 42 or (lightness > 18 and max(abs(a - b) for a, b in zip(ink, ground)) > 130):
            return ink


def ground_for(rng: Random, ink: Colour) -> Colour:
    """A highlight on which `ink` can still be read."""
    while True:
        if abs(luma(ground := any_colour(rng)) - luma(ink)) > 48:
            return ground


def pixel(at: float) -> int:
    return round(BORDER + at * CELL)


class Canvas:
    def __init__(self, paper: Colour) -> None:
        self.image = Image.new("RGB", (SIDE, SIDE), paper)
        self.draw = ImageDraw.Draw(self.image)

    def fill(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        self.image.paste(colour, (pixel(left), pixel(top), pixel(right), pixel(bottom)))

    def tile(self, x: float, y: float, reach: float, roundness: float, colour: Colour, rim: int = 0) -> None:
        """A square or a disc about a point: filled, or else outlined `rim` pixels wide."""
        box = (pixel(x - reach), pixel(y - reach), pixel(x + reach), pixel(y + reach))
        fill, outline = (None, colour) if rim else (colour, None)
        if roundness >= 1:
            self.draw.ellipse(box, fill, outline, rim)
        else:
            self.draw.rounded_rectangle(box, int(roundness * reach * CELL), fill, outline, rim)

    def line(self, start: np.ndarray, end: np.ndarray, colour: Colour, width: int) -> None:
        self.draw.line([pixel(at) for at in (*start, *end)], colour, width)

    def glyph(
        self, mask: Image.Image, x: float, y: float, height: float, stretch: float, ink: Colour
    ) -> None:
        rows = max(round(height * CELL), 1)
        columns = max(round(rows * stretch * mask.width / mask.height), 1)
        corner = (round(BORDER + x * CELL - columns / 2), round(BORDER + y * CELL - rows / 2))
        self.image.paste(ink, corner, mask.resize((columns, rows), Image.Resampling.BILINEAR))
