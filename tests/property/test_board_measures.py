"""The board's measures on random boards, against brute force that shares nothing with them."""

import itertools
import random
from collections import Counter
from fractions import Fraction

import harness
from board_table import name

GRIDS = ("square", "even-columns", "odd-columns", "even-rows", "odd-rows")
COLUMNS, ROWS = 8, 7
CELLS = list(itertools.product(range(COLUMNS), range(ROWS)))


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


def board(grid, terrain):
    shape = 'grid="square"' if grid == "square" else f'grid="hex" stagger="{grid}"'
    kinds = "".join(f'<terrain type="{kind}" at="{", ".join(map(name, cells))}"/>'
                    for kind, cells in terrain.items())
    return f'<board {shape} columns="{COLUMNS}" rows="{ROWS}">{kinds}</board>'


def side(title, cells, attributes=""):
    units = "".join(f'<unit id="{name(at)}" at="{name(at)}"/>' for at in cells)
    return f'<side id="{title}" {attributes}>{units}</side>'


def measured(test, rules, body):
    """The results of each order, which the rules have copied from the board."""
    run = harness.check(f'<report rules="r.xml" record="full">{body}</report>',
                        files={"r.xml": f'<rules format="1" id="r">{rules}</rules>'})
    test.assertLess(run.status, 2, run.output[:2000])
    return run


def yes_no(flag):
    return "yes" if flag else "no"


class Sight(harness.TestCase):
    RULES = """
      <board see_past_edges="{}" see_over_lower_units="{}" see_over_lower_terrain="{}">
        <terrain id="wood" sight="blocks"/>
        <terrain id="hill" sight="plateau" height="1"/>
        <terrain id="peak" sight="blocks" height="2"/>
      </board>
      <order id="look">
        <role id="target"/>
        <fact id="a" default="open" board="in_sight"/>
        <fact id="b" default="open" board="in_sight_over_units"/>
        <result id="seen" is="a"/>
        <result id="over" is="b"/>
      </order>"""

    @staticmethod
    def expected(grid, terrain, units, settings, ends):
        def height(at):
            return 2 if at in terrain["peak"] else int(at in terrain["hill"])

        past_edges, over_units, over_terrain = settings
        low, high = sorted(map(height, ends))
        ground = terrain["wood"] + terrain["peak"]
        ground += [at for at in terrain["hill"] if low < height(at)]
        ground = [at for at in ground if not (over_terrain and height(at) < high)]
        troops = [at for at in units if not (over_units and height(at) < high)]
        return {"seen": is_clear(grid, *ends, ground + troops, past_edges),
                "over": is_clear(grid, *ends, ground, past_edges)}

    def test_from_both_ends_on_every_grid_under_every_setting(self):
        rng = random.Random(1)
        tally = Counter()
        for grid, settings in itertools.product(GRIDS, itertools.product((False, True), repeat=3)):
            terrain = {kind: rng.sample(CELLS, count)
                       for kind, count in (("wood", 4), ("hill", 9), ("peak", 2))}
            units = rng.sample(CELLS, 8)
            pairs = list(itertools.combinations(units, 2))
            orders = "".join(f'<order type="look" unit="{name(a)}" target="{name(b)}"/>'
                             for pair in pairs for a, b in (pair, pair[::-1]))
            run = measured(self, self.RULES.format(*map(yes_no, settings)),
                           board(grid, terrain) + side("red", units) + orders)
            found = [order["results"] for order in run.orders]
            self.assertEqual(len(found), 2 * len(pairs))
            for ends, there, back in zip(pairs, found[::2], found[1::2]):
                expected = self.expected(grid, terrain, units, settings, ends)
                tally[tuple(expected.values())] += 1
                expected = {key: yes_no(value) for key, value in expected.items()}
                self.assertEqual((there, back), (expected, expected), (grid, settings, ends))
        self.assertEqual(len([count for count in tally.values() if count > 30]), 3, tally)
