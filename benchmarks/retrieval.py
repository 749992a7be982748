"""Retrieval, through the public calls. It measures what is found, not what is answered.

FOLDER holds locomo/first-five.json, wiki/ko and wiki/en; docs/memory.md describes them.
Set FORSOOTH_EMBEDDINGS to measure with vectors. Use a scratch FORSOOTH_HOME or database.
"""

import argparse
import json
import math
import random
import re
import resource
import statistics
import tempfile
import time
import uuid
from collections import Counter
from pathlib import Path

from common import SETS, json_lines
from kiwipiepy import Kiwi

from forsooth import Engine


def empty_engine():
    """A world of its own, so that no other documents are searched."""
    folder = Path(tempfile.mkdtemp())
    world = {"format": 1, "name": f"benchmark-{uuid.uuid4().hex}", "languages": ["en", "ko"]}
    (folder / "world.yaml").write_text(json.dumps(world | {"characters": {"c": {"name": "C"}}}))
    return Engine(folder, model=False)


def p95_ms(search, queries):
    times = []
    for query in queries:
        began = time.perf_counter()
        search(query)
        times.append(time.perf_counter() - began)
    return f"p95 {statistics.quantiles(times, n=20)[-1] * 1000:.0f} ms over {len(times)} searches"


def conversations(folder):
    for sample in json.loads((folder / "locomo/first-five.json").read_text("utf-8")):
        sessions = [
            session
            for key, session in sample["conversation"].items()
            if re.fullmatch(r"session_\d+", key)
        ]
        lines = {
            turn["dia_id"]: f"{turn['speaker']}: {turn['text']}"
            for turns in sessions
            for turn in turns
        }
        questions = [
            question
            for question in sample["qa"]
            if question["category"] != 5
            and question["evidence"]
            and set(question["evidence"]) <= set(lines)
        ]
        yield lines, questions


def locomo(options):
    recalls = []
    with empty_engine() as engine:
        for number, (lines, questions) in enumerate(conversations(options.folder)):
            memory = engine.memory(f"player-{number}")
            turn_of = {memory.add(text).id: id for id, text in lines.items()}
            for _ in range(len(lines) // 100):  # lets any vectors catch up
                memory.search("warm")
            for question in questions:
                found = {turn_of[hit.id] for hit in memory.search(question["question"], k=10)}
                recalls.append(
                    len(found & set(question["evidence"])) / len(set(question["evidence"]))
                )
    print(
        f"LoCoMo evidence recall@10: {statistics.mean(recalls):.3f} over {len(recalls)} questions"
    )


def korean_wiki(options):
    ranks = []
    with empty_engine() as engine:
        engine.knowledge.ingest(options.folder / "wiki/ko", progress=False)
        for case in json_lines(options.questions):
            found = engine.knowledge.search(case["question"], k=6)
            pages = [Path(passage.source.split("#")[0]).name for passage in found]
            ranks.append(next((at for at, page in enumerate(pages, 1) if page in case["pages"]), 0))
            if options.misses and ranks[-1] != 1:
                print(ranks[-1], case["question"], case["pages"], pages[:2])
    recall = statistics.mean(map(bool, ranks))
    mrr = statistics.mean(rank and 1 / rank for rank in ranks)
    print(f"Korean wiki: recall {recall:.3f}, MRR {mrr:.3f} over {len(ranks)} questions")


def korean_prose(options):
    """Each paragraph is a file. Its query is three of its words, and one of another paragraph's."""
    paragraphs = set()
    for page in (options.folder / "wiki/ko").glob("*.md"):
        for line in page.read_text("utf-8").splitlines():
            text = re.sub(r"!\[.*?\]\(.*?\)|\]\(.*?\)|[\[*]", "", line)
            paragraphs |= {text} if len(text) > 80 and "가" <= text[0] <= "힣" else set()
    paragraphs, rng = sorted(paragraphs), random.Random(0)
    queries = [
        (at, " ".join([*rng.sample(text.split(), 3), rng.choice(rng.choice(paragraphs).split())]))
        for at, text in enumerate(paragraphs)
        for _ in range(3)
    ]
    kiwi = Kiwi()

    def content(text):
        tags = ("NN", "VV", "VA", "XR", "SL", "SN")
        return [token.form for token in kiwi.tokenize(text) if token.tag.startswith(tags)]

    counts = [Counter(content(text)) for text in paragraphs]
    holding = Counter(term for count in counts for term in count)
    average = statistics.mean(count.total() for count in counts)

    def bm25(terms, document):
        norm = 1.5 * (0.25 + 0.75 * document.total() / average)
        rarity = {
            t: math.log(1 + (len(counts) - holding[t] + 0.5) / (holding[t] + 0.5)) for t in terms
        }
        return sum(rarity[t] * document[t] * 2.5 / (document[t] + norm) for t in terms)

    ours = theirs = 0
    with empty_engine() as engine, tempfile.TemporaryDirectory() as folder:
        for at, text in enumerate(paragraphs):
            Path(folder, f"p{at}.txt").write_text(text, "utf-8")
        engine.knowledge.ingest(folder, progress=False)
        for at, query in queries:
            found = engine.knowledge.search(query, k=1)
            ours += bool(found) and Path(found[0].source).stem == f"p{at}"
            terms = content(query)
            theirs += at == max(range(len(counts)), key=lambda n: bm25(terms, counts[n]))
    print(
        f"Korean prose hit@1: {ours / len(queries):.3f}; BM25 over Kiwi {theirs / len(queries):.3f}"
        f" ({len(paragraphs)} paragraphs, {len(queries)} queries)"
    )


def english_wiki(options):
    with empty_engine() as engine:
        began = time.perf_counter()
        done = engine.knowledge.ingest(options.folder / "wiki/en", progress=False)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        seconds = time.perf_counter() - began
        print(f"Ingested {done.added:,} pages in {seconds:.0f} s, peak {peak:.0f} MB")
        titles = [
            page.stem.replace("_", " ") for page in sorted(options.folder.glob("wiki/en/*.md"))
        ]
        forms = [
            "How do I get {}?",
            "What is {} used for in the game?",
            "best price to sell {} on the farm",
        ]
        queries = [forms[at % 3].format(title) for at, title in enumerate(titles[::6])]
        print("English wiki:", p95_ms(engine.knowledge.search, queries))


def many_memories(options):
    """LoCoMo's sentences, paired at random so that no two memories are the same."""
    talks, rng = list(conversations(options.folder)), random.Random(0)
    sentences = [
        sentence
        for lines, _ in talks
        for text in lines.values()
        for sentence in re.split(r"(?<=[.!?]) ", text)
    ]
    with empty_engine() as engine:
        memory = engine.memory("player")
        for _ in range(100_000):
            memory.add(" ".join(rng.sample(sentences, 2)))
        queries = [question["question"] for _, questions in talks for question in questions][::2]
        print("100,000 memories:", p95_ms(memory.search, queries))
        engine.erase_player("player")


def main():
    measures = {
        measure.__name__: measure
        for measure in (english_wiki, locomo, korean_wiki, korean_prose, many_memories)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=measures, action="append")
    parser.add_argument("--questions", default=SETS / "korean-wiki.jsonl")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    for name in options.only or measures:
        measures[name](options)


if __name__ == "__main__":
    main()
