"""Gathers every file that the engine may read, laid out as Python finds them in the browser."""

from __future__ import annotations

import hashlib
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

ROOT = Path(__file__).resolve().parents[2]
PYODIDE = ROOT / "node_modules" / "pyodide"
WHEELS = Path(__file__).with_name("wheels.txt")
PYTHON_VERSION = "3.14"
STANDARD_LIBRARY = f"lib/python{PYTHON_VERSION}"
PACKAGES = f"{STANDARD_LIBRARY}/site-packages"

_PIP_OPTIONS = [
    *("--platform", "pyemscripten_2026_0_wasm32", "--platform", "manylinux2014_x86_64"),
    *("--python-version", PYTHON_VERSION, "--only-binary", ":all:", "--no-deps"),
]
_FROM_NPM = ("fflate", "jpeg-js")
_UNUSED = ("bin", "share", "pypdfium2_cli", "reportlab/fonts", "reportlab/graphics", "reportlab/platypus")
_NOT_FOR_A_BROWSER = shutil.ignore_patterns("__pycache__", "*-linux-gnu.so", "*.c", "*.h", "*.pyi", "*.pyx", "*.pxd")


def installed_wheels(work: Path) -> Path:
    """The folder that holds them. They are fetched again only when the pins change."""
    folder = work / f"wheels-{hashlib.sha256(WHEELS.read_bytes()).hexdigest()[:12]}"
    if not folder.exists():
        shutil.rmtree(draft := work / "wheels.draft", ignore_errors=True)
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--require-hashes"]
        subprocess.run([*install, *_PIP_OPTIONS, "--target", draft, "--requirement", WHEELS], check=True)
        draft.rename(folder)
    return folder


def gather(wheels: Path, disk: Path) -> None:
    shutil.rmtree(disk, ignore_errors=True)
    with ZipFile(PYODIDE / "python_stdlib.zip") as standard_library:
        standard_library.extractall(disk / STANDARD_LIBRARY)
    shutil.copytree(wheels, packages := disk / PACKAGES, ignore=_NOT_FOR_A_BROWSER, dirs_exist_ok=True)
    for unused in (*map(packages.joinpath, _UNUSED), *packages.glob("*.dist-info")):
        shutil.rmtree(unused, ignore_errors=True)
    # reportlab imports Pillow, which has no wheel for a browser, but never calls it for what printkit draws.
    (packages / "PIL").mkdir()
    (packages / "PIL" / "__init__.py").write_text("Image = None\n")
    _store_uncompressed(packages / "justmyresource_mdi" / "icons.zip")
    shutil.copytree(ROOT / "printkit", own := packages / "printkit", ignore=_NOT_FOR_A_BROWSER)
    for of_the_desktop in ("cli", "studio/server", "_built/page"):
        shutil.rmtree(own / of_the_desktop)
    for data in ("templates", "layouts", "examples"):
        shutil.copytree(ROOT / data, own / "_data" / data)


def _store_uncompressed(archive: Path) -> None:
    """Thousands of small icons shrink far more when they are compressed as one."""
    with ZipFile(archive) as packed:
        files = [(entry, packed.read(entry)) for entry in packed.infolist()]
    with ZipFile(archive, "w") as stored:
        for entry, data in files:
            stored.writestr(entry, data, ZIP_STORED)


def licences(wheels: Path) -> str:
    """Of the engine's parts that are not printkit's own."""
    parts = [
        "Pyodide\n\nMozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide\n"
        "It holds Python, under the Python Software Foundation License: https://docs.python.org/3/license.html"
    ]
    parts += [f"{name}\n\n{(ROOT / 'node_modules' / name / 'LICENSE').read_text('utf-8')}" for name in _FROM_NPM]
    for path in sorted(wheels.rglob("*")):
        name = path.relative_to(wheels).as_posix()
        if path.is_file() and re.search(r"licen[cs]e|copying|/ofl\b", name, re.I) and "/fonts/" not in name:
            parts.append(f"{name}\n\n{path.read_text('utf-8', 'replace')}")
    return "\n\n".join(parts)
