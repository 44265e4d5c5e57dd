"""Cells as shapes, and lines of sight by brute force. A grid is "square" or a stagger."""

from fractions import Fraction


def centre(grid, at):
    """Hexes are stretched to put their corners on whole numbers, which bends no line."""
    if grid == "square":
        return 2 * at[0], 2 * at[1]
    line, place = at if "columns" in grid else at[::-1]
    point = 3 * line, 2 * place + (line % 2 == ("even" in grid))
    return point if "columns" in grid else point[::-1]


def outline(grid, at):
    corners = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]
    if grid == "square":
        corners = [(1, 1), (-1, 1), (-1, -1), (1, -1)]
    elif "rows" in grid:
        corners = [corner[::-1] for corner in reversed(corners)]
    x, y = centre(grid, at)
    return [(x + dx, y + dy) for dx, dy in corners]


def goes_inside(start, end, corners):
    """Clips the segment by each edge in turn."""
    low, high = Fraction(0), Fraction(1)
    for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1]):
        first, last = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in (start, end))
        if first <= 0 and last <= 0:
            return False
        if first <= 0:
            low = max(low, Fraction(first, first - last))
        elif last <= 0:
            high = min(high, Fraction(first, first - last))
    return low < high


def is_clear(grid, a, b, obstacles, past_edges):
    """Tries a thread a hair to the left of the line, and one a hair to the right."""
    scale = 10 ** 6
    (ax, ay), (bx, by) = centre(grid, a), centre(grid, b)
    shapes = [[(x * scale, y * scale) for x, y in outline(grid, at)]
              for at in obstacles if at not in (a, b)]
    clear = []
    for hand in (1, -1):
        dx, dy = hand * (ay - by), hand * (bx - ax)
        ends = (ax * scale + dx, ay * scale + dy), (bx * scale + dx, by * scale + dy)
        clear.append(not any(goes_inside(*ends, shape) for shape in shapes))
    return any(clear) if past_edges else all(clear)
