"""The licence notices of all that is inside the program: crates, fonts and data."""

import json
import re
from collections import defaultdict
from pathlib import Path

from .cargo import ROOT, cargo

NOTICE = re.compile(r"(?i)^(.*[-_])?(licen[cs]e|unlicense|copying|copyright|notice|ofl|ufl)")
# For a crate that is published without the text of its licence. The first that it names is taken.
STANDARD_TEXTS = {
    "Apache-2.0": ROOT / "LICENSE-APACHE",
    "MIT": ROOT / "packaging/licences/MIT.txt",
}
# These ask for no notice with a compiled program.
NEED_NO_TEXT = {"CC0-1.0", "BSL-1.0"}
RULE = "=" * 80


def crates(targets: list[str]) -> list[dict]:
    """Those that are linked into the program on any of the targets."""
    tree = ["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]
    lines = cargo(*tree, *(f"--target={target}" for target in targets)).splitlines()
    linked = {tuple(line.split()[:2]) for line in lines}
    platforms = (f"--filter-platform={target}" for target in targets)
    known = json.loads(cargo("metadata", "--locked", "--format-version=1", *platforms))["packages"]
    return [crate for crate in known if (crate["name"], "v" + crate["version"]) in linked]


def notice_files(crate: dict) -> list[Path]:
    folder = Path(crate["manifest_path"]).parent
    named = (file for file in [*folder.glob("*"), *folder.glob("*/*")] if NOTICE.match(file.name))
    found = {*named, *folder.glob("LICENSES/*"), *folder.glob("fonts/*.txt")}
    # That of a C library which the crate holds as a Git submodule, as fathom-syzygy-sys does.
    found |= {*folder.glob("git/*/LICENSE")}
    files = sorted(file for file in found if file.is_file() and file.suffix not in (".rs", ".yml"))
    offered = (text for name, text in STANDARD_TEXTS.items() if name in (crate["license"] or ""))
    return files or list(offered)[:1]


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip()


def text(targets: list[str]) -> str:
    sections = [
        ("Sanqi, under either of these two licences", read(ROOT / "LICENSE-MIT")),
        ("Sanqi, the second licence", read(ROOT / "LICENSE-APACHE")),
        ("Parts that are not crates", read(ROOT / "packaging/licences/other.txt")),
    ]
    for file in sorted((ROOT / "assets").rglob("*")):
        if file.name == "README.md" or NOTICE.match(file.name):
            sections.append((file.relative_to(ROOT).as_posix(), read(file)))

    credits, users, wordings = [], defaultdict(list), {}
    for crate in (crate for crate in crates(targets) if crate["source"]):
        name, licence = f"{crate['name']} {crate['version']}", crate["license"]
        files = notice_files(crate)
        if not files and licence not in NEED_NO_TEXT:
            raise SystemExit(f"{name} comes without its licence, {licence}; see {__file__}")
        authors = ", ".join(author.partition(" <")[0] for author in crate["authors"])
        credits.append("; ".join(filter(None, [name, licence, authors, crate["repository"]])))
        for wording in map(read, files):
            # Many copies differ only in their spaces.
            words = tuple(wording.split())
            wordings.setdefault(words, wording)
            users[words].append(name)
    sections.append(("Crates, whose source is on crates.io", "\n".join(credits)))
    sections += [(", ".join(names), wordings[words]) for words, names in users.items()]
    return "".join(f"{RULE}\n{title}\n{RULE}\n\n{body}\n\n" for title, body in sections)
