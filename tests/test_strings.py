"""`forsooth strings`: a sheet goes to a translator, and comes back after the world has moved on."""

import csv
import io

import pytest

from forsooth import World
from forsooth.cli import main

FERRY = """
format: 1
name: ferry
languages: [en]
characters: {ann: {name: Ann}}
tables:
  clues: [{id: oar, name: oar, aliases: [paddle], remark: I lost it., points_to: oar}]
state: {gold: {type: int, default: 0}, key: {type: bool, default: true}}
actions:
  pay: {examples: [Pay], lines: {completed: Three coins.}}
  wave: {examples: [Wave], lines: {completed: [First., Second., Third.]}}
  show:
    examples: [Show the oar]
    params: {clue: clues}
    lines: {completed: "{{ clue.remark }}{{ '!' if tables.clues[clue.points_to] != clue }}"}
  cross:
    examples: [Cross]
    needs:
      - {reason: refused, check: state.gold > 1, line: Too poor.}
      - {reason: refused, check: state.key, line: No key.}
    lines: {completed: Across.}
"""
PAY = "actions.pay.lines.completed"


class Project:
    def __init__(self, folder, capsys):
        self.folder, self.sheet, self.capsys = folder, folder / "lines.csv", capsys

    def run(self, *command):
        return main([*map(str, command)]), "".join(self.capsys.readouterr())

    def export(self):
        assert self.run("strings", "export", self.folder, self.sheet)[0] == 0
        return list(csv.DictReader(io.StringIO(self.sheet.read_text("utf-8-sig"))))

    def bring(self, rows, encoding="utf-8"):
        writer = csv.DictWriter(text := io.StringIO(), list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
        self.sheet.write_bytes(text.getvalue().encode(encoding))
        return self.run("strings", "import", self.folder, self.sheet)

    def edit(self, old, new):
        path = self.folder / "world.yaml"
        path.write_text(path.read_text().replace(old, new))

    def said(self, action, language="en", **args):
        proposal = {"action": action, "args": args}
        return World.load(self.folder).apply({}, proposal, language=language).line


@pytest.fixture
def project(write_world, capsys):
    return Project(write_world(FERRY), capsys)


def in_french(rows):
    return [row | {"fr": f"FR {row['en']}"} for row in rows]


@pytest.mark.parametrize("dropped", [[], ["stale", "revision"]])
def test_an_old_sheet_reverts_nothing_and_its_translation_is_flagged(project, dropped):
    rows = [{k: v for k, v in row.items() if k not in dropped} for row in project.export()]
    project.edit("Three", "Five")
    status, said = project.bring(in_french(rows))
    assert (status, PAY in said, project.said("pay")) == (0, True, "Five coins.")
    assert [row["id"] for row in project.export() if row["stale"] == "fr"] == [PAY]


def test_a_stale_translation_stays_flagged_until_someone_has_looked(project):
    project.bring(in_french(project.export()))
    project.edit("Three", "Nine")
    project.bring(project.export())
    assert PAY in project.run("check", project.folder)[1]
    project.bring([row | {"stale": ""} for row in project.export()])
    assert World.load(project.folder).stale_translations == {}


def test_the_authors_later_edit_wins_over_an_imported_rewording(project):
    rows = [row | {"en": "3 coins."} if row["id"] == PAY else row for row in project.export()]
    project.bring(rows)
    assert project.said("pay") == "3 coins."
    project.edit("Three", "Five")
    assert project.said("pay") == "Five coins."


def test_every_spoken_text_is_translated_whatever_the_sheets_order(project):
    rows = [row | {"vo": "take 2", "qa": "ok"} for row in in_french(project.export())]
    assert project.bring(sorted(rows, key=lambda row: row["en"], reverse=True))[0] == 0
    world = World.load(project.folder)
    assert world.spec.languages == ["en", "fr"]
    variants = world.spec.actions["wave"].lines["completed"]["fr"]
    assert variants == ["FR First.", "FR Second.", "FR Third."]
    assert project.said("cross", "fr") == "FR Too poor."
    assert project.said("show", "fr", clue="oar") == "FR FR I lost it."
    assert world.spec.tables["clues"].rows[0].aliases == ["paddle", "FR paddle"]
    assert project.bring(project.export())[1].startswith("0 texts changed")


@pytest.mark.parametrize(
    ("tag", "encoding", "text", "is_read"),
    [
        ("ja", "cp932", "三枚のコインです。", True),
        ("ko", "cp949", "동전 세 닢입니다.", True),
        ("zh", "gbk", "那是三个硬币。", False),
        ("ru", "cp1251", "Это три монеты.", False),
        ("pl", "cp1250", "Proszę, trzy złote.", False),
    ],
)
def test_a_code_page_is_read_rightly_or_refused(project, tag, encoding, text, is_read):
    status, said = project.bring([{"id": PAY, tag: text}], encoding)
    assert (status, "UTF-8" in said) == ((0, False) if is_read else (1, True))
    assert project.said("pay", tag) == (text if is_read else "Three coins.")


def test_check_sums_up_a_partial_translation(project):
    project.bring([{"id": PAY, "de": "Drei Münzen."}])
    assert project.run("check", project.folder)[1].count("none in German") == 1
