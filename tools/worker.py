"""Writes the service worker for a folder that holds the browser version: worker.py WORKER_SOURCE FOLDER"""

import base64
import hashlib
import json
import sys
from pathlib import Path

NEEDED_OFFLINE = {".html", ".css", ".js", ".wasm", ".svg", ".png", ".webmanifest"}


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def main(source: str, folder: str) -> None:
    worker = Path(folder) / "worker.js"
    paths = sorted(p for p in Path(folder).iterdir() if p.suffix in NEEDED_OFFLINE and p != worker)
    files = {path.name: integrity(path.read_bytes()) for path in paths}
    version = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16]
    # The page is asked for as the folder itself, and goes unchecked, since some hosts rewrite pages.
    del files["index.html"]
    files[""] = ""
    heading = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(files, indent=2)};\n"
    worker.write_text(heading + Path(source).read_text())


if __name__ == "__main__":
    main(*sys.argv[1:])
