"""No text makes reading hang: the work grows with its length, and no pattern can backtrack far."""

import ast
import random
import re
import sys
from importlib import import_module
from pathlib import Path
from re import _parser

import pytest

from forsooth import World
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.matcher import Matcher

ROOT = Path(__file__).parents[1]
READERS = ["cli", "languages", "models", "recall", "understanding", "voice", "world"]
PIECES = """buy two ales not and , . ? " * ( ) 1 1,000 - my name is I said if later sooo
    맥주 두 잔 줘 하지 마 내 이름은 ㅋㅋ ㄱㄱ""".split()


def work_to_read(matcher, scene, text):
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    line = PlayerLine(text, matcher.languages.of(text), scene, {})
    sys.setprofile(count)
    try:
        matcher.read(line)
    finally:
        sys.setprofile(None)
    return calls


@pytest.fixture(scope="module")
def tavern_reader():
    world = World.load("tavern")
    matcher, scene = Matcher(world, encodes=False), world.scene(world.initial_state())
    for first_use in ("a couple of pints", "맥주 좀 내와 봐"):
        work_to_read(matcher, scene, first_use)
    return lambda text: work_to_read(matcher, scene, text)


@pytest.mark.parametrize("seed", range(12))
def test_four_times_the_line_is_about_four_times_the_work(tavern_reader, seed):
    chance = random.Random(seed)
    unit = " ".join(chance.choices(PIECES, k=chance.randint(1, 5))) + " "
    opening = chance.choice(["", '"', "*", "("])
    short, long = (f'{opening}{(unit * size)[:size]} ale. Thank you."' for size in (900, 3600))
    assert tavern_reader(long) < 6 * tavern_reader(short), unit


def patterns_in(path):
    module = import_module(".".join(["forsooth", *path.relative_to(ROOT).with_suffix("").parts]))
    yield from (value for value in vars(module).values() if isinstance(value, re.Pattern))
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(ast.Attribute(ast.Name("re"), name), [ast.Constant(text), *_]):
                if name not in ("compile", "escape"):
                    yield re.compile(text)


def is_open_ended(item):
    """Is it an unbounded repeat of nearly any character, as `.*` and `[^"]+` are?"""
    kind, value = item
    if kind not in (_parser.MAX_REPEAT, _parser.MIN_REPEAT) or value[1] != _parser.MAXREPEAT:
        return False
    inner, detail = value[2][0]
    negated = inner is _parser.IN and detail[0][0] is _parser.NEGATE
    return negated or inner in (_parser.ANY, _parser.NOT_LITERAL)


def nests_repeats(value, repeated=False):
    if isinstance(value, _parser.SubPattern):
        return any(
            (repeated and is_open_ended((kind, inner)))
            or nests_repeats(
                inner,
                repeated or (kind in (_parser.MAX_REPEAT, _parser.MIN_REPEAT) and inner[1] > 40),
            )
            for kind, inner in value
        )
    return isinstance(value, tuple | list) and any(nests_repeats(part, repeated) for part in value)


def test_no_pattern_repeats_an_open_ended_repeat():
    assert nests_repeats(_parser.parse(r'"(?:[^"]*? ){2,}[^"]*"'))
    paths = [path for folder in READERS for path in (ROOT / folder).rglob("[!_]*.py")]
    patterns = [pattern for path in paths for pattern in patterns_in(path)]
    assert len(patterns) > 100
    assert [p.pattern for p in patterns if nests_repeats(_parser.parse(p.pattern, p.flags))] == []
