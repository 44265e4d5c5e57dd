"""Files that go past each limit of doc/limits.md, and files that grow without passing any."""

from __future__ import annotations

import gzip
from typing import Callable, Dict, Tuple, Union

Files = Dict[str, Union[str, bytes]]


def many(pattern: str, count: int) -> str:
    """The pattern again and again, with each @ as the number of the copy."""
    return "".join(pattern.replace("@", str(number)) for number in range(count))


def report(inside: str) -> Files:
    return {"report.xml": f'<report rules="portable-napoleonic">{inside}</report>'}


def rules(inside: str, orders: str = '<order type="act"/>') -> Files:
    return {"report.xml": f'<report rules="r.xml">{orders}</report>',
            "r.xml": f"<rules>{inside}</rules>"}


def order(inside: str) -> Files:
    return rules(f'<order id="act"><fact id="n" values="0..1"/>{inside}</order>')


def formulas(count: int, body: str) -> Files:
    """Each is the body, with F standing for the one before."""
    parts = "".join(
        f'<formula id="f{i}" of="x" is="{body.replace("F", f"f{i - 1}(x)") if i else "x"}"/>'
        for i in range(count))
    return rules(f'{parts}<order id="act"><fact id="n" values="0..1"/>'
                 f'<result id="r" is="f{count - 1}(n)"/></order>')


def bomb(start: str) -> Files:
    """A megabyte of gzip that unpacks to a gigabyte."""
    return {"report.xml": gzip.compress(start.encode()) + gzip.compress(b"a" * 10**6) * 1000}


def chain(count: int) -> Files:
    files: Files = {f"r{i}.xml": f'<rules extends="r{i + 1}.xml"/>' for i in range(count)}
    return {**files, f"r{count}.xml": '<rules><order id="act"/></rules>',
            "report.xml": '<report rules="r0.xml"/>'}


def units(count: int) -> str:
    return many('<unit id="u@"/>\n', count)


ROOT = '<report rules="portable-napoleonic">'
ATTRIBUTE = ' a@="1"'
BOARD = '<board grid="square" columns="500" rows="500"/>'

# For each limit: the files, and what the refusal must say.
PAST: Dict[str, Tuple[Callable[[], Files], str]] = {
    "nesting": (lambda: report("<note>" + "<b>" * 100000), "more than 100 deep"),
    "name in a tag": (lambda: report(f"<{'a' * 201}/>"), "more than 200 bytes"),
    "different names": (lambda: report(many("<note><a@/></note>", 30000)), "more than 20000"),
    "value": (lambda: report(f'<note image="{"a" * 1000001}"/>'), "more than 1000000 bytes"),
    "endless value": (lambda: bomb(ROOT + '<note image="'), "more than 1000000 bytes"),
    "tag": (lambda: bomb(ROOT + "<note "), "more than 120000 bytes"),
    "attributes of a tag": (lambda: report(f"<unit{many(ATTRIBUTE, 9000)}/>"), "more than 500"),
    "text": (lambda: report(" " * 2000000), "more than 1000000 bytes"),
    "comment": (lambda: bomb(ROOT + "<!--"), "more than 1000000 bytes"),
    "web page": (lambda: bomb("<html><pre>"), "more than 20000000 bytes"),
    "entities": (lambda: {"report.xml": '<!DOCTYPE r [<!ENTITY a "b">]><report/>'}, "are not read"),
    "attributes in a report": (lambda: report(f"<unit{many(ATTRIBUTE, 201)}/>"), "limit is 200"),
    "order": (lambda: report(f"<order>{'<roll/>' * 100000}</order>"), "limit is 1024 KB"),
    "note": (lambda: report(f"<note>{('a' * 1000 + '<b/>') * 1100}</note>"), "limit is 1024 KB"),
    "units": (lambda: report(units(10001)), "limit is 10000"),
    "sides": (lambda: report(many('<side id="s@"/>', 101)), "limit is 100"),
    "id": (lambda: report(f'<unit id="{"a" * 501}"/>'), "limit is 500 bytes"),
    "house modifiers": (
        lambda: report(many('<modifier name="m@" value="1" house="yes"/>', 101)), "at most 100"),
    "dice in a report": (
        lambda: report(f'<order type="fire"><roll name="shot" dice="{"1 " * 1001}"/></order>'),
        "limit is 1000"),
    "units in a statement": (
        lambda: report(f'{units(1001)}<change unit="{many("u@,", 1001)}" sp="1"/>'), "limit is 1000"),
    "units in a role": (
        lambda: rules('<order id="act"><role id="unit" many="yes"/></order>',
                      f'{units(65)}<order type="act" unit="{many("u@,", 65)}"/>'), "64 units"),
    "number in a report": (lambda: report('<turn number="1000001"/>'), "1000000"),
    "board": (lambda: report(BOARD.replace("500", "501")), "500"),
    "waypoints": (
        lambda: report(f'{BOARD}<unit id="u" at="A1"/>'
                       f'<order type="move" unit="u" to="A1" via="{"A2,A1," * 501}"/>'),
        "limit is 1000"),
    "rule file": (lambda: rules("<about/>" * 300000), "1000000"),
    "children": (lambda: rules(many('<order id="o@"/>', 1001)), "at most 1000 elements"),
    "nesting in rules": (lambda: order('<case when="n is 1">' * 70 + "</case>" * 70), "64 deep"),
    "values": (lambda: rules(f'<option id="o" values="{many("v@ ", 1001)}"/>'), "1 to 1000 values"),
    "faces": (lambda: rules(f'<die id="big" faces="{many("@ ", 1001)}"/>'), "1 to 1000 faces"),
    "dice in rules": (lambda: order('<roll id="r" dice="1001d6"/>'), "0 to 1000 dice"),
    "roles": (lambda: order(many('<role id="r@"/>', 33)), "at most 32 roles"),
    "number in rules": (lambda: order('<let id="a" is="1000001"/>'), "1000000"),
    "brackets": (
        lambda: order(f'<let id="a" is="{"(" * 40000}n{")" * 40000}"/>'), "nested too deeply"),
    "long sum": (lambda: order(f'<let id="a" is="{"n+" * 40000}n"/>'), "too"),
    "parts in parts": (lambda: formulas(70, "F"), "more than 64 parts"),
    "depth written out": (lambda: formulas(40, "F" + " * x" * 20), "too"),
    "terms written out": (lambda: formulas(40, "F + F"), "too large"),
    "extends": (lambda: chain(17), "more than 16 files"),
    "extends in a circle": (
        lambda: {**chain(2), "r2.xml": '<rules extends="r0.xml"/>'}, "in a circle"),
    "files": (lambda: {**rules('<include file="p.xml"/>' * 201), "p.xml": "<rules/>"}, "200 files"),
    "size of all files": (
        lambda: {**rules('<include file="p.xml"/>' * 199),
                 "p.xml": f"<rules><about>{'<b/>' * 240000}</about></rules>"}, "bytes in all"),
    "size of all files, unpacked": (
        lambda: {**rules('<include file="p.xml"/>' * 199), "p.xml": gzip.compress(
            f"<rules><about>{'a' * 990000}</about></rules>".encode())}, "bytes in all"),
}

VOLLEY = ('<order id="act"><fact id="n" values="1..1000"/><roll id="r" number="n" die="d6">'
          '<count id="hits" from="5"/></roll><result id="k" is="r.hits"/></order>')

# For each way to grow: the files for a size, and the largest size to try.
GROWING: Dict[str, Tuple[Callable[[int], Files], int]] = {
    "units": (lambda n: report(f'<side id="s">{units(n)}</side>'), 10000),
    "units that each fight": (
        lambda n: report(units(n) + many('<turn><order type="combat" unit="u@"/></turn>', n)), 10000),
    "units that are named before they are listed": (
        lambda n: rules('<unit><attribute id="chief" type="unit"/></unit><order id="act"/>',
                        many('<unit id="a@" chief="n@"/>', n)
                        + many('<unit id="b@" name="n@"/>', n)), 3200),
    "units on a board": (
        lambda n: report(BOARD + "".join(
            f'<unit id="u{i}" at="{chr(65 + i % 26)}{1 + i // 26}"/>' for i in range(n))
            + many('<order type="move" unit="u@" to="A1"/>', 2) * 500), 10000),
    "attributes": (
        lambda n: rules(f'<unit>{many("<attribute id=%ca@%c/>" % (34, 34), n)}</unit><order id="act"/>',
                        many(f'<unit id="u@"{many(ATTRIBUTE, n)}/>', 2000)), 192),
    "a list of units": (
        lambda n: report(units(1000) + f'<change unit="{many("u@,", n)}" sp="1"/>' * 200), 1000),
    "dice in an order": (
        lambda n: rules(VOLLEY, f'<order type="act" n="{n}"><roll dice="{"3 " * n}"/></order>' * 2000),
        1000),
    "dice outside an order": (
        lambda n: report(f'<roll side="a" die="d6" dice="{"3 " * n}"/>' * 100), 48000),
    "options": (
        lambda n: rules(many('<option id="o@"/>', n) + '<order id="act"/>',
                        (many('<option name="o@" value="yes"/>', n) + '<order type="act"/>') * 200),
        992),
    "orders in a rule set": (
        lambda n: rules(many('<order id="act@"><roll id="r" dice="d6"><band result="a" to="3"/>'
                             '<band result="b" from="4"/></roll></order>', n),
                        many('<order type="act@"/>', n)), 1000),
    "modifiers": (
        lambda n: rules('<order id="act"><fact id="n" values="0..1"/><roll id="r" dice="d6">'
                        + many('<modifier id="m@" add="1" when="n is 0"/>', n) + "</roll></order>",
                        '<order type="act"><roll dice="3"/></order>' * 500), 1000),
    "lets": (
        lambda n: order('<let id="a0" is="n"/>' + "".join(
            f'<let id="a{i + 1}" is="a{i} + 1"/>' for i in range(n))
            + f'<result id="r" is="a{n}"/>'), 960),
    "amendments": (
        lambda n: {**rules(many('<order id="act@"/>', n)), "report.xml":
                   '<report rules="r.xml"><rules>'
                   + many('<add to="act@"><fact id="f"/></add>', n) + "</rules></report>"}, 1000),
}
