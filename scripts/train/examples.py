"""The lines that the classifier learns from: each `examples.yaml`, and samples of every template."""

import hashlib
import json
import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from hassil import expression as syntax

from facilitator.core.data import read_data
from facilitator.core.intents import ASIDE
from facilitator.core.phrases import Phrases
from facilitator.language.free.frames import parsed, wordings
from facilitator.language.vocabulary import ANYTHING, Vocabulary

COMMON = "facilitator.core"  # its file also has the ways to begin, end and deny a line
PER_TEMPLATE = 4
PER_TOPIC = 12
# Asides are also made by putting each line of a section into so many of the fillers of one kind.
_ASIDES = (("deniable", "denied", 9), ("talked_about", "remarked", 26))
FILLINGS = 2  # of an example that has blanks


@dataclass(frozen=True)
class Example:
    package: str
    heading: str
    text: str
    origin: str  # the line as it was written, which its variants share


@cache
def written(package: str) -> dict[str, Any]:
    present = files(package).joinpath("examples.yaml").is_file()
    return read_data(package, "examples.yaml") if present else {}


def digest(package: str) -> str:
    return hashlib.sha256(json.dumps(written(package), sort_keys=True).encode()).hexdigest()


def lines_of(block: str) -> list[str]:
    return [line.strip() for line in re.split(r"[|\n]", block) if line.strip()]


def examples_of(package: str, vocabulary: Vocabulary) -> Iterator[Example]:
    """`vocabulary` holds the package's phrases. Each line has its own seed, so the cache outlives an edit."""
    phrases, common = Phrases.load(package), written(COMMON)["fillers"]
    fillers = {
        name: lines_of(block) for name, block in (common | written(package).get("fillers", {})).items()
    }
    lines = [
        (heading, line)
        for heading, block in written(package).get("examples", {}).items()
        for line in lines_of(block)
    ]
    lines += _from_templates(phrases, vocabulary, {heading for heading, _ in lines}, fillers)
    for heading, line in dict.fromkeys(lines):
        rng = random.Random(f"{heading} {line}")
        texts = [_filled(line, fillers, rng) for _ in range(FILLINGS)]
        if heading != "story":
            ways = (rng.choice(fillers[kind]) for kind in ("wrapped", "padded"))
            texts += [_filled(way.replace("_", line), fillers, rng) for way in ways]
        yield from (Example(package, heading, text, line) for text in dict.fromkeys(texts))
    for section, kind, count in _ASIDES:
        for at, line in enumerate(lines_of(written(package).get(section, ""))):
            rng = random.Random(f"{at} {line}")
            for way in rng.sample(fillers[kind], count):
                yield Example(package, ASIDE, _filled(way.replace("_", line), fillers, rng), way)


def _filled(line: str, fillers: Mapping[str, list[str]], rng: random.Random) -> str:
    return re.sub(r"\{(\w+)\}", lambda found: _filled(rng.choice(fillers[found[1]]), fillers, rng), line)


def _from_templates(
    phrases: Phrases, vocabulary: Vocabulary, headings: set[str], fillers: Mapping[str, list[str]]
) -> Iterator[tuple[str, str]]:
    for intent, phrase in {**phrases.moves, **phrases.commands}.items():
        for template in phrase.templates:
            rng = random.Random(template)
            for _ in range(PER_TEMPLATE * (1 + template.count("<"))):
                chosen: list[str] = []
                text = _sample(parsed(template), vocabulary, rng, chosen)
                if "\0" not in text:
                    valued = (f"{intent} {each}" for each in chosen)
                    yield next((each for each in valued if each in headings), intent), " ".join(text.split())
    for name, option in phrases.options.items():
        for value, templates in option.choices.items():
            ways = [way for template in templates for way in wordings(template)[:PER_TEMPLATE]]
            yield from ((f"choose choice={name}={value}", way) for way in ways)
    for name, topic in phrases.topics.items():
        ways = [way for template in topic.names for way in wordings(template)[:2]]
        for at, question in enumerate(random.Random(name).sample(fillers["about_a_topic"], PER_TOPIC)):
            yield f"explain topic={name}", question.replace("_", ways[at % len(ways)])


def _sample(node: syntax.Expression, vocabulary: Vocabulary, rng: random.Random, chosen: list[str]) -> str:
    """A null character stands for what cannot be sampled. Topics and options are covered one by one."""
    match node:
        case syntax.TextChunk(text=text):
            return text
        case syntax.Alternative(items=items):
            return _sample(rng.choice(items), vocabulary, rng, chosen)
        case syntax.Group(items=items):
            return "".join(_sample(item, vocabulary, rng, chosen) for item in items)
        case syntax.RuleReference(rule_name=rule):
            return _sample(parsed(vocabulary.rules[rule]), vocabulary, rng, chosen)
    assert isinstance(node, syntax.ListReference)
    choices = vocabulary.lists.get(node.list_name)
    if not choices or node.list_name in (ANYTHING, "topic", "choice"):
        return "\0"
    values = list(choices)
    value = rng.choice(values[1:8] if values[0] == 0 and len(values) > 8 else values)
    chosen.append(f"{node.list_name}={value}")
    return rng.choice(wordings(rng.choice(choices[value])))
