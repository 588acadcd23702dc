"""Runs cargo and other tools for the scripts one folder up."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WINDOWS = "x86_64-pc-windows-gnu"
CARGO = os.environ.get("CARGO", "cargo")


def output(*command: object, **options) -> str:
    """What a command prints. It must succeed."""
    words = [str(word) for word in command]
    done = subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options)
    return done.stdout.strip()


def cargo(*arguments: object, cwd: Path = ROOT, **options) -> str:
    return output(CARGO, *arguments, cwd=cwd, **options)


@cache
def workspace() -> dict:
    return json.loads(cargo("metadata", "--format-version=1", "--no-deps"))


def version() -> str:
    return workspace()["packages"][0]["version"]


def target_folder() -> Path:
    return Path(workspace()["target_directory"])


def host() -> str:
    return output("rustc", "--print", "host-tuple")
