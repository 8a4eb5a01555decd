import textwrap
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from typer.testing import CliRunner

import printkit
from printkit.cli import app

# Shrinking a case that builds a whole kit takes minutes.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=30, database=None, phases=[Phase.explicit, Phase.generate]
)
settings.load_profile("seeded")


class Desk:
    """An empty folder with a user's files in it."""

    def write(self, name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    def load(self, text, warnings=0):
        encounter = printkit.load(self.write("fight.yaml", text))
        assert sum(each.severity == "warning" for each in encounter.diagnostics) == warnings, encounter.diagnostics
        return encounter

    def build(self, text, **options):
        """Paths by file stem. A stray warning fails the build."""
        paths = printkit.build(self.write("fight.yaml", text), **{"strict": True, **options})
        return {path.stem: path for path in paths}

    def faults(self, text, **options):
        with pytest.raises(printkit.PrintkitError) as raised:
            self.build(text, **options)
        return raised.value.diagnostics

    def fault(self, text, **options):
        (only,) = self.faults(text, **options)
        return str(only)

    def run(self, *arguments):
        return CliRunner().invoke(app, list(arguments), catch_exceptions=False)


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return Desk()
