"""Redraws a font's outlines with fewer points, which makes it much quicker to download.

Jua traces each stroke with many tiny curves. Wherever one line or one curve stays within TOLERANCE of several
of them, it takes their place. Widths do not change, so text is laid out just as before.
"""

import math

from fontTools.pens.basePen import BasePen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

# In thousandths of a letter's height.
TOLERANCE = 2.0  # a tenth of a pixel at the size that glyphs are drawn from
LONG_PIECE = 60  # it is measured at more points

# A point is a complex number, x + yj, so that points can be added and measured.
Piece = tuple[complex, complex, complex]  # a curve: its start, its control point and its end


class Tracer(BasePen):  # type: ignore[misc]
    """Collects each closed outline as a list of pieces."""

    def __init__(self) -> None:
        super().__init__()
        self.outlines: list[list[Piece]] = []
        self.at = 0j

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.outlines.append([])
        self.at = complex(*point)

    def _lineTo(self, point: tuple[float, float]) -> None:
        self.add((self.at + complex(*point)) / 2, complex(*point))

    def _qCurveToOne(self, control: tuple[float, float], point: tuple[float, float]) -> None:
        self.add(complex(*control), complex(*point))

    def add(self, control: complex, end: complex) -> None:
        self.outlines[-1].append((self.at, control, end))
        self.at = end


def points_on(piece: Piece) -> list[complex]:
    start, control, end = piece
    steps = (0.5, 1.0) if abs(end - start) < LONG_PIECE else (0.125, 0.25, 0.5, 0.75, 0.875, 1.0)
    return [(1 - t) * (1 - t) * start + 2 * t * (1 - t) * control + t * t * end for t in steps]


def control_for(run: list[Piece]) -> tuple[bool, complex | None]:
    """Whether one stroke can stand for the run, and its control point. A straight line has none."""
    start, end = run[0][0], run[-1][2]
    length = abs(end - start)
    if length == 0:
        return False, None
    # Turned and moved, so that the run goes from 0 to `length` along the x axis.
    way = (end - start) / length
    points = [(point - start) / way for piece in run for point in points_on(piece)][:-1]
    if any(not 0 < point.real < length for point in points):
        return False, None
    if all(abs(point.imag) <= TOLERANCE / 2 for point in points):
        return True, None
    # At t, a curve is 2t(1 - t) as high as its control point. Least squares finds the best height for that.
    shares = [2 * (point.real / length) * (1 - point.real / length) for point in points]
    height = sum(share * point.imag for share, point in zip(shares, points))
    height /= sum(share * share for share in shares)
    fits = all(abs(share * height - point.imag) <= TOLERANCE for share, point in zip(shares, points))
    return fits, start + way * complex(length / 2, height)


def rounded(point: complex) -> tuple[int, int]:
    """Halves always go up, so that a stroke comes out alike wherever it stands, and compresses well."""
    return math.floor(point.real + 0.501), math.floor(point.imag + 0.501)


def redraw_outline(pieces: list[Piece], pen: TTGlyphPen) -> None:
    pen.moveTo(rounded(pieces[0][0]))
    first = 0
    while first < len(pieces):
        control: complex | None = pieces[first][1]
        last = first + 1
        for trial in range(first + 1, len(pieces) + 1):
            fits, simpler = control_for(pieces[first:trial])
            if not fits:
                break
            control, last = simpler, trial
        if control is None:
            pen.lineTo(rounded(pieces[last - 1][2]))
        else:
            pen.qCurveTo(rounded(control), rounded(pieces[last - 1][2]))
        first = last
    pen.closePath()


def simplify_hangul(font: TTFont) -> None:
    """Letters and digits are few, and are shown the largest, so they stay as they are."""
    glyphs = font["glyf"]
    for name in (name for character, name in font.getBestCmap().items() if "가" <= chr(character) <= "힣"):
        tracer, pen = Tracer(), TTGlyphPen(None)
        glyphs[name].draw(tracer, glyphs)
        for pieces in filter(None, tracer.outlines):
            redraw_outline(pieces, pen)
        glyphs[name] = pen.glyph()
