"""Packs a font for the browser, in little more than half of the download: outlines.py FONT.ttf OUT.packed

Jua traces each stroke with many tiny curves. Wherever one arc stays close to several of them, it takes their
place. Widths do not change, so text is laid out just as before. src/media/outlines.h describes the format.
"""

import logging
import math
import sys
from functools import cache

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable

# In thousandths of a letter's height. A pixel is 21 of them, at the size that glyphs are drawn from.
HANGUL_TOLERANCE = 2.0  # how far an arc may stray from the outline
OTHER_TOLERANCE = 1.0  # letters and digits are few, and are shown the largest
SPACING = 12  # between the points at which an outline is measured

LONG_NUMBER = -128

# A point is a complex number, x + yj, so that points can be added and measured.
Outline = tuple[complex, ...]


class Tracer(BasePen):  # type: ignore[misc]
    """Collects points along each closed outline, measured from where it starts."""

    def __init__(self) -> None:
        super().__init__()
        self.outlines: list[tuple[complex, list[complex]]] = []

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.outlines.append((complex(*point), [0j]))

    def _lineTo(self, point: tuple[float, float]) -> None:
        middle = (complex(*self._getCurrentPoint()) + complex(*point)) / 2
        self._qCurveToOne((middle.real, middle.imag), point)

    def _qCurveToOne(self, control: tuple[float, float], point: tuple[float, float]) -> None:
        origin, points = self.outlines[-1]
        start, pull, end = (complex(*place) - origin for place in (self._getCurrentPoint(), control, point))
        steps = math.ceil((abs(pull - start) + abs(end - pull)) / SPACING)
        for t in (step / steps for step in range(1, steps + 1)):
            points.append((1 - t) * (1 - t) * start + 2 * t * (1 - t) * pull + t * t * end)

    def _closePath(self) -> None:
        origin = self.outlines[-1][0]
        self._lineTo((origin.real, origin.imag))


def rounded(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))


def bend_for(start: complex, between: Outline, end: complex, tolerance: float) -> int | None:
    """The bend of an arc that passes close to the points between its ends, if there is one."""
    length = abs(end - start)
    if length == 0:
        return None
    # Turned and moved, so that the arc goes from 0 to `length` along the x axis.
    way = (end - start) / length
    points = [(point - start) / way for point in between]
    if any(not 0 < point.real < length for point in points):
        return None
    if all(abs(point.imag) <= tolerance / 2 for point in points):
        return 0
    # At t, an arc is 4t(1 - t) as high as at its middle. Least squares finds the best height for that.
    shares = [4 * (point.real / length) * (1 - point.real / length) for point in points]
    bend = round(sum(share * point.imag for share, point in zip(shares, points))
                 / sum(share * share for share in shares))
    if all(abs(share * bend - point.imag) <= tolerance for share, point in zip(shares, points)):
        return bend
    return None


@cache  # many syllables have a stroke in common
def arcs_along(outline: Outline, tolerance: float) -> list[tuple[complex, int]]:
    """The step that each arc makes, and its bend. Each goes as far as it can."""
    arcs = []
    first = 0
    while first < len(outline) - 1:
        start = rounded(outline[first])
        last, bend = first + 1, 0
        for trial in range(first + 2, len(outline)):
            longer = bend_for(start, outline[first + 1:trial], rounded(outline[trial]), tolerance)
            if longer is not None:
                last, bend = trial, longer
            elif trial > last + 2:  # after one miss, rounding may yet be kinder
                break
        step = rounded(outline[last]) - start
        if step:
            arcs.append((step, bend))
        first = last
    return arcs


def packed(*numbers: float) -> bytes:
    data = b""
    for number in map(int, numbers):
        if abs(number) < -LONG_NUMBER:
            data += number.to_bytes(1, "big", signed=True)
        else:
            data += LONG_NUMBER.to_bytes(1, "big", signed=True) + number.to_bytes(2, "big", signed=True)
    return data


def pack_glyph(font: TTFont, name: str, tolerance: float) -> bytes:
    tracer = Tracer()
    font["glyf"][name].draw(tracer, font["glyf"])
    outlines = [(origin, arcs_along(tuple(points), tolerance)) for origin, points in tracer.outlines]
    outlines = [(origin, arcs) for origin, arcs in outlines if arcs]
    data = packed(len(outlines))
    for origin, arcs in outlines:
        data += packed(origin.real, origin.imag, len(arcs))
        data += b"".join(packed(step.real, step.imag, bend) for step, bend in arcs)
    return data


def replace_table(font: TTFont, tag: str, data: bytes) -> None:
    font[tag] = DefaultTable(tag)
    font[tag].data = data


def main(source: str, out: str) -> None:
    logging.disable(logging.WARNING)
    font = TTFont(source, recalcBBoxes=False, recalcTimestamp=False)
    hangul = {name for character, name in font.getBestCmap().items() if "가" <= chr(character) <= "힣"}
    names = font.getGlyphOrder()
    glyphs = b"".join(pack_glyph(font, name, HANGUL_TOLERANCE if name in hangul else OTHER_TOLERANCE)
                      for name in names)
    replace_table(font, "glyf", glyphs)
    # Room for where each glyph starts, and where the last one ends, as four bytes each.
    replace_table(font, "loca", bytes(4 * (len(names) + 1)))
    font["head"].indexToLocFormat = 1
    for name in names:
        width, _ = font["hmtx"][name]
        font["hmtx"][name] = (width, 0)  # the margin on its left, which its outlines tell anyway
    font.save(out)


if __name__ == "__main__":
    main(*sys.argv[1:])
