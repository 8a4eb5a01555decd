import ast
import re
import sys
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions

from paper import ROOT, SYSTEMS

PACKAGE = ROOT / "printkit"
ORDER = [
    *("frozen", "limits", "diagnostics", "units", "files", "schema", "formulas", "art", "model", "migrations", "read"),
    *("systems", "resolve", "present", "typeset", "output", "pipeline", "api", "tools", "studio", "cli", "__main__"),
]


def modules():
    for path in sorted(PACKAGE.rglob("*.py")):
        if path != PACKAGE / "__init__.py":
            yield path.relative_to(PACKAGE).parts[0].removesuffix(".py"), path


def imports(path):
    tree = ast.parse(re.sub(r"if TYPE_CHECKING:\n(\n?    .*\n)+", "", path.read_text("utf-8")))
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (f"{getattr(node, 'module', '')}.{name.name}".strip(".").split(".") for name in node.names)


def users_of(library):
    return {own for own, path in modules() for name in imports(path) if name[0] == library}


def test_imports_run_one_way():
    rank = {name: place for place, name in enumerate(["__version__", *ORDER])}
    ours = [(own, path.name, name[1]) for own, path in modules() for name in imports(path) if name[0] == "printkit"]
    assert len(ours) > 100
    assert [each for each in ours if rank[each[2]] > rank[each[0]]] == []


def test_presenting_neither_reads_nor_resolves():
    used = {name[1] for own, path in modules() if own == "present" for name in imports(path) if name[0] == "printkit"}
    assert "model" in used and not used & {"read", "resolve", "systems"}


def test_no_modules_import_each_other_in_a_ring():
    paths = {path.relative_to(ROOT).with_suffix("").parts: path for _, path in modules()}
    paths = {parts[:-1] if parts[-1] == "__init__" else parts: path for parts, path in paths.items()}
    graph = {
        own: {name if name in paths else name[:-1] for name in map(tuple, imports(path))} & paths.keys() - {own}
        for own, path in paths.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(paths)


def test_only_fonts_and_output_know_reportlab():
    assert users_of("reportlab") == {"art", "output"}


def test_a_host_without_pillow_can_read_every_picture():
    knowing = {path.name for own, path in modules() for name in imports(path) if own == "art" and name[0] == "PIL"}
    assert knowing == {"pillow_decoder.py"}


def test_only_the_command_line_knows_typer():
    assert users_of("typer") == {"cli"}


def test_no_stage_after_resolving_names_a_rule_set():
    later = [path for own, path in modules() if own in ("present", "typeset", "output", "pipeline")]
    files = [*later, *ROOT.glob("templates/**/*.yaml"), *ROOT.glob("layouts/*.yaml")]
    named = re.compile(rf"\b({'|'.join(SYSTEMS)})\b", re.I)
    assert [path.name for path in files if named.search(path.read_text("utf-8"))] == []


DISK_CALLS = re.compile(
    r"(?<![\w.])open\(|\bos\.(?!environ|path\.relpath|geteuid)|\b(shutil|tempfile)\b"
    r"|\.(read_bytes|read_text|write_bytes|write_text|glob|rglob|iterdir|stat|unlink|mkdir|resolve)\("
    r"|\.(is_file|is_dir|exists)\(\)"
)


def test_only_files_touches_the_disk():
    found = {path.name: DISK_CALLS.search(path.read_text("utf-8")) for own, path in modules() if own != "files"}
    assert {name: call[0] for name, call in found.items() if call} == {}


def test_only_the_studios_server_knows_http_threads_or_the_disk():
    of_a_host = {"starlette", "uvicorn", "socket", "threading", "asyncio", "DiskFiles", "DiskFolder", "write_all"}
    workspace = [path for own, path in modules() if own == "studio" and path.parent.name != "server"]
    assert [path.name for path in workspace for name in imports(path) if of_a_host & {*name}] == []


def test_the_site_has_every_library_that_its_engine_imports():
    def plain(name):
        return re.sub(r"[-_.]", "", name).lower()

    pins = re.findall(r"^([\w.-]+)==", (ROOT / "scripts/site_build/wheels.txt").read_text("utf-8"), re.M)
    pinned = {name for name, owners in packages_distributions().items() if plain(owners[0]) in map(plain, pins)}
    engine = [path for own, path in modules() if own not in ("cli", "__main__") and path.parent.name != "server"]
    used = {(path.name, name[0]) for path in engine for name in imports(path)}
    lacking = {each for each in used if each[1] not in {"printkit", *sys.stdlib_module_names, *pinned}}
    # A browser has its own decoder, and neither a lock file nor a folder for settings.
    assert lacking == {("pillow_decoder.py", "PIL"), ("folder.py", "filelock"), ("system.py", "platformdirs")}
