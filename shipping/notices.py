"""The licence notices that a pack's contents require."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import Distribution
from pathlib import Path

_COPYLEFT = re.compile(r"\b[AL]?GPL|\bMPL|General Public|Mozilla Public")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|copyright", re.I)
_LONGEST_NAME = 100  # a longer `License` field is the licence's whole text


@dataclass(frozen=True)
class Notice:
    """The licence notice for one packed library."""

    name: str
    licence: str
    text: str

    @property
    def is_copyleft(self) -> bool:
        return bool(_COPYLEFT.search(self.licence))


def of_package(package: Distribution) -> Notice:
    about = package.metadata
    stated = "".join(about.get_all("License") or [])
    classes = [line for line in about.get_all("Classifier") or [] if line.startswith("License")]
    names = about.get_all("License-Expression") or [line.split(" :: ")[-1] for line in classes]
    licence = ", ".join(names) or (stated if 0 < len(stated) < _LONGEST_NAME else "as below")
    files = [
        path
        for path in package.files or []
        if _LICENCE_FILE.search(path.name) and path.suffix not in (".py", ".pyc")
    ]
    links = about.get_all("Project-URL") or about.get_all("Home-page") or []
    texts = [path.read_binary().decode("utf-8", "replace") for path in files] or [stated]
    return Notice(f"{about['Name']} {package.version}", licence, "\n".join([*links, "", *texts]))


def of_the_rest(encoders: Iterable[str], libraries: Iterable[str]) -> list[Notice]:
    """Return notices for what is no package: Python, PostgreSQL, encoders and system libraries."""
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = next((p for place in places if (p := place / "LICENSE.txt").is_file()), None)
    postgres = Path(__file__).with_name("postgresql-licence.txt")
    return [
        Notice("Python", "PSF-2.0", python.read_text("utf-8") if python else "See python.org."),
        Notice("PostgreSQL and pgvector", "PostgreSQL", postgres.read_text("utf-8")),
        *(
            Notice(f"The sentence encoder {name}", "as its model card states", "")
            for name in encoders
        ),
        Notice("Libraries from the system that built this", "their own", "\n".join(libraries)),
    ]


def as_text(notices: Iterable[Notice]) -> str:
    rule = "=" * 100
    return "\n".join(f"{rule}\n{n.name}: {n.licence}\n{rule}\n{n.text}\n" for n in notices)
