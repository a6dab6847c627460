"""The ways in which apps arrange pencil marks."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Mark:
    digit: int
    x: float
    y: float
    height: float


def some_digits(rng: Random, most: int) -> list[int]:
    count = min(rng.choice([1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 9]), most)
    digits = rng.sample(range(1, 10), count)
    return sorted(digits) if rng.random() < 0.6 else digits


def keypad(rng: Random, _aspect: float) -> list[Mark]:
    """Three by three: in reading order, with 7 at the top left, or in any order."""
    across = rng.uniform(0.22, 0.35)
    down = min(across * rng.uniform(0.93, 1.1), 0.345)
    height = down * rng.uniform(0.46, 0.92)
    x, y = rng.gauss(0.5, 0.012), rng.gauss(0.5, 0.015)
    orders = [list(range(9)), [6, 7, 8, 3, 4, 5, 0, 1, 2], rng.sample(range(9), 9)]
    slots = rng.choices(orders, [3, 1, 6])[0]
    places = [(digit, slots[digit - 1]) for digit in some_digits(rng, 9)]
    return [
        Mark(digit, x + (slot % 3 - 1) * across, y + (slot // 3 - 1) * down, height) for digit, slot in places
    ]


def row(digits: list[int], left: float, y: float, height: float, advance: float) -> list[Mark]:
    return [Mark(digit, left + (index + 0.5) * advance, y, height) for index, digit in enumerate(digits)]


def packed(rng: Random, aspect: float) -> list[Mark]:
    """Lines of text, against any edge or in the middle."""
    height = rng.uniform(0.115, 0.28)
    advance = height * aspect * rng.choice([rng.uniform(1.05, 1.3), rng.uniform(1.05, 1.8)])
    inset = rng.uniform(0.04, 0.13)
    per_line = max(min(int((1 - 2 * inset) / advance), rng.choice([3, 4, 5, 9])), 1)
    digits = some_digits(rng, 2 * per_line if height > 0.2 else 3 * per_line)
    lines = [digits[start : start + per_line] for start in range(0, len(digits), per_line)]
    leading = height * rng.uniform(1.2, 1.5)
    spare = max(1 - 2 * inset - height - leading * (len(lines) - 1), 0)
    top = inset + height / 2 + spare * rng.choice([0, 0, 0.5, 1, rng.random()])
    alignment = rng.choice([0, 0, 0.5, 0.5, 1])
    marks: list[Mark] = []
    for index, line in enumerate(lines):
        left = inset + alignment * (1 - 2 * inset - advance * len(line))
        marks += row(line, left, top + index * leading, height, advance)
    return marks


def corner_and_centre(rng: Random, aspect: float) -> list[Mark]:
    """A line across the middle, shrunk to fit, with other marks in the corners or along the top."""
    digits = some_digits(rng, 7)
    spacing = aspect * rng.uniform(1.05, 1.3)
    height = min(rng.uniform(0.16, 0.3), rng.uniform(0.82, 0.95) / len(digits) / spacing)
    advance = height * spacing
    marks = row(digits, 0.5 - advance * len(digits) / 2, rng.gauss(0.5, 0.02), height, advance)
    height = min(height, rng.uniform(0.17, 0.25))
    near = height / 2 + rng.uniform(0.04, 0.09)
    others = some_digits(rng, 4)
    style = rng.random()
    if style < 0.35:
        return marks + row(others, rng.uniform(0.01, 0.1), near, height, height * spacing)
    if style < 0.65:
        corners = [(near, near), (1 - near, near), (near, 1 - near), (1 - near, 1 - near)]
        return marks + [Mark(digit, x, y, height) for digit, (x, y) in zip(others, corners)]
    return marks


def any_layout(rng: Random, aspect: float) -> list[Mark]:
    """`aspect` is a digit's width over its height."""
    return rng.choices([keypad, packed, corner_and_centre], [5, 2.5, 2.5])[0](rng, aspect)
