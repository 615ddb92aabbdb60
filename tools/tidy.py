"""Runs clang-tidy on the C files in some folders, but not again on those that have passed as they are.

    tidy.py BUILD_FOLDER ANALYSER_NODES FOLDER...

Build first. A file's object is made anew whenever the file, a header that it includes or a flag
changes. So a file has passed as it is if the note of its passing is newer than its object and than
the linter's settings.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def objects_by_source(build: Path) -> dict[Path, Path]:
    objects = {}
    for entry in json.loads((build / "compile_commands.json").read_text("utf-8")):
        words = shlex.split(entry["command"])
        objects[Path(entry["file"]).resolve()] = build / words[words.index("-o") + 1]
    return objects


def has_passed(note: Path, inputs: list[Path]) -> bool:
    if not note.exists():
        return False
    return all(path.exists() and path.stat().st_mtime < note.stat().st_mtime for path in inputs)


def lint(source: Path, built: Path, build: Path, nodes: str) -> bool:
    note = build / "tidied" / nodes / f"{source}.passed"
    settings = [folder / ".clang-tidy" for folder in source.parents if (folder / ".clang-tidy").exists()]
    if has_passed(note, [source, built, *settings]):
        return True
    analyser = ["-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={nodes}"]
    command = ["clang-tidy", "--quiet", "-p", str(build), *(f"--extra-arg={word}" for word in analyser)]
    run = subprocess.run([*command, str(source)], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout + run.stderr, file=sys.stderr)
        return False
    note.parent.mkdir(parents=True, exist_ok=True)
    note.touch()
    return True


def is_ours_and_native(source: Path) -> bool:
    """The stb_ files hold only a library's own code, and the browser's are linted apart."""
    return not source.name.startswith("stb_") and not source.is_relative_to("src/front/web")


def main(build_folder: str, nodes: str, *folders: str) -> None:
    build = Path(build_folder)
    objects = objects_by_source(build)
    found = (path for folder in folders for path in Path(folder).rglob("*.c"))
    sources = sorted(filter(is_ours_and_native, found))

    def lint_one(source: Path) -> bool:
        # A file that the build does not know has no object, and is linted every time.
        return lint(source, objects.get(source.resolve(), build / "none"), build, nodes)

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lint_one, sources))
    if not all(results):
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
