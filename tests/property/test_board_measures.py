"""The board's measures on random boards, against brute force that shares nothing with them."""

import itertools
import random
from collections import Counter

import harness
from board_geometry import centre, is_clear, outline
from board_table import name

GRIDS = ("square", "even-columns", "odd-columns", "even-rows", "odd-rows")
COLUMNS, ROWS = 8, 7
CELLS = list(itertools.product(range(COLUMNS), range(ROWS)))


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


def neighbours(grid, at):
    """Those that share two corners with it."""
    corners = set(outline(grid, at))
    near = itertools.product(range(at[0] - 1, at[0] + 2), range(at[1] - 1, at[1] + 2))
    return [other for other in near
            if other in CELLS and len(corners & set(outline(grid, other))) == 2]


AROUND = {grid: {at: neighbours(grid, at) for at in CELLS} for grid in GRIDS}


def distances(grid, start):
    found, edge = {start: 0}, [start]
    for at in edge:
        for other in AROUND[grid][at]:
            if other not in found:
                found[other] = found[at] + 1
                edge.append(other)
    return found


def walks(grid, start, most, may_step):
    """Every way of up to so many steps that never crosses itself."""
    found = [[start]]
    for way in found:
        if len(way) <= most:
            found += [way + [at] for at in AROUND[grid][way[-1]]
                      if at not in way and may_step(way, at)]
    return found


class Moves(harness.TestCase):
    MOST = 5
    RULES = """
      <board cost="{}" friends="{}">
        <terrain id="marsh" cost="3"/>
        <terrain id="wood" limit="2"/>
        <terrain id="ford" going="stop"/>
        <terrain id="river" going="barred"/>
        <terrain id="road" road="yes" cost="1" bonus="1"/>
      </board>
      <order id="move">
        <fact id="way" values="0..500" default="open" board="steps_round_enemy"/>
        <result id="cost" is="if way at most {} then way else -1"/>
        <board moves="yes"/>
      </order>"""

    @staticmethod
    def cost(way, terrain, open_cost):
        """None if the terrain forbids that way."""
        total, limit = 0, 99
        by_road = [a in terrain["road"] and b in terrain["road"] for a, b in zip(way, way[1:])]
        for at, on_road in zip(way[1:], by_road):
            if on_road:
                total += 1
                continue
            if at in terrain["river"] or (at in terrain["ford"] and at != way[-1]):
                return None
            total += 3 if at in terrain["marsh"] else open_cost
            limit = 2 if at in terrain["wood"] else limit
        return None if total > limit else max(1, total - all(by_road))

    def test_the_cheapest_of_all_ways(self):
        rng = random.Random(2)
        tally = Counter()
        for grid, open_cost, friends in itertools.product(GRIDS[:4], (1, 2),
                                                          ("share", "pass", "block")):
            terrain = {kind: rng.sample(CELLS, count) for kind, count in
                       (("marsh", 7), ("wood", 6), ("ford", 4), ("river", 4), ("road", 24))}
            start, *others = rng.sample(CELLS, 8)
            own, enemy = others[:4], others[4:]
            barred = enemy + own * (friends == "block")
            best = {}
            for way in walks(grid, start, self.MOST + 1, lambda _, at: at not in barred)[1:]:
                cost = self.cost(way, terrain, open_cost)
                if cost and cost <= self.MOST and (friends == "share" or way[-1] not in own):
                    best[way[-1]] = min(cost, best.get(way[-1], cost))
            goals = [at for at in CELLS if at != start]
            orders = "".join(f'<order type="move" unit="{name(start)}" to="{name(at)}"/>'
                             f'<change unit="{name(start)}" at="{name(start)}"/>' for at in goals)
            run = measured(self, self.RULES.format(open_cost, friends, self.MOST),
                           board(grid, terrain) + side("red", [start] + own) + side("blue", enemy)
                           + orders)
            found = [order["results"]["cost"] for order in run.orders]
            self.assertEqual(found, [best.get(at, -1) for at in goals], (grid, open_cost, friends))
            tally.update(found)
        self.assertGreater(min(tally[cost] for cost in range(1, self.MOST + 1)), 30, tally)


class Retreats(harness.TestCase):
    RULES = """
      <board friends="{}" {}><terrain id="river" going="barred"/></board>
      <side><attribute id="edge" values="north south east west" default="open"/></side>
      <order id="push">
        <role id="target"/>
        <fact id="flags" values="0..4"/>
        <fact id="room" values="0..4" default="4" board="retreat_room"/>
        <result id="short" is="max(0, flags - room)"/>
        <result id="back" is="flags"/>
        <board><retreat who="target" cells="back"/></board>
      </order>"""
    HOMES = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}

    def ends(self, grid, start, foe, edge, barred, taken):
        """The cells where a retreat of each length can end."""
        from_start, from_foe = distances(grid, start), distances(grid, foe)

        def may_step(way, at):
            if at in barred or from_start[at] != len(way):
                return False
            if edge is None:
                return from_foe[at] >= from_foe[way[-1]]
            step = (new - old for new, old in zip(centre(grid, at), centre(grid, way[-1])))
            return sum(a * b for a, b in zip(step, self.HOMES[edge])) > 0

        ways = walks(grid, start, 4, may_step)
        return [{way[-1] for way in ways if len(way) == length + 1 and way[-1] not in taken}
                for length in range(5)]

    def test_the_room_and_every_cell_that_it_may_reach(self):
        rng = random.Random(5)
        rooms = Counter()
        for grid, friends, homeward in itertools.product(GRIDS, ("share", "pass", "block"), (0, 1)):
            river = rng.sample(CELLS, 14)
            start, *others = rng.sample(CELLS, 11)
            own, enemy = others[:7], others[7:]
            edge = rng.choice(list(self.HOMES)) if homeward else None
            ends = self.ends(grid, start, enemy[0], edge,
                             river + enemy + own * (friends == "block"), own * (friends != "share"))
            room = max(length for length in range(5) if ends[length])
            rooms[room] += 1
            flags = rng.randint(1, 4)
            allowed = next(cells for cells in ends[flags::-1] if cells)
            orders = "".join(
                f'<order type="push" unit="{name(enemy[0])}" target="{name(start)}" '
                f'flags="{flags}" target.to="{name(at)}"/>'
                f'<change unit="{name(start)}" at="{name(start)}"/>' for at in CELLS)
            run = measured(self, self.RULES.format(friends, 'home="edge"' * homeward),
                           board(grid, {"river": river}) + side("blue", enemy)
                           + side("red", [start] + own, f'edge="{edge or "?"}"') + orders)
            with self.subTest(grid=grid, friends=friends, edge=edge):
                self.assertEqual({order["results"]["short"] for order in run.orders},
                                 {max(0, flags - room)})
                self.assertEqual({at for at, order in zip(CELLS, run.orders)
                                  if not order["findings"]}, allowed)
        self.assertGreaterEqual(len(rooms), 4, rooms)


class SeveralAttackers(harness.TestCase):
    RULES = """
      <board><terrain id="wood" sight="blocks"/></board>
      <order id="fire">
        <role id="unit" many="yes"/><role id="target"/>
        <fact id="range" values="1..20" default="open" board="distance"/>
        <fact id="seen" default="open" board="in_sight"/>
        <result id="power" is="sum(if seen then 20 - range else 0)"/>
      </order>"""

    def test_each_has_its_own_range_and_sight(self):
        rng = random.Random(4)
        for grid in GRIDS:
            woods, units = rng.sample(CELLS, 5), rng.sample(CELLS, 9)
            volleys = [rng.sample(units, rng.randint(2, 5)) for _ in range(12)]
            orders = "".join(f'<order type="fire" unit="{", ".join(map(name, firers))}" '
                             f'target="{name(target)}"/>' for target, *firers in volleys)
            run = measured(self, self.RULES,
                           board(grid, {"wood": woods}) + side("red", units) + orders)
            self.assertEqual(
                [order["results"]["power"] for order in run.orders],
                [sum(20 - distances(grid, target)[at] for at in firers
                     if is_clear(grid, at, target, woods + units, True))
                 for target, *firers in volleys])
