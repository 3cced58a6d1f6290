import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tests.conftest import Kb

ROOT = Path(__file__).parents[1]
BUNDLED = ("rules/aube", "rulings", "templates", "site", "questions.yaml")
PACKAGING = ("pyproject.toml", ".gitignore", "README.md", "LICENSE", "NOTICE")


def test_the_wheel_holds_all_our_files_and_no_import_and_runs_from_an_empty_folder(tmp_path):
    source = Kb(tmp_path / "source")
    source.root.mkdir()
    for name in ("kb", *BUNDLED, *PACKAGING):
        if (ROOT / name).is_dir():
            left_out = shutil.ignore_patterns("__pycache__", "public", ".*")
            shutil.copytree(ROOT / name, source.root / name, ignore=left_out)
        else:
            shutil.copy(ROOT / name, source.root)
    names = {path.relative_to(source.root).as_posix() for path in source.files()} - {*PACKAGING}
    for name in ("rules/cr/2020-01-02/100.yaml", "cards/cards.sqlite", "site/public/index.html"):
        source.write(name, "Wizards' text")

    (wheel,) = WheelBuilder(str(source.root)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
        packed = set(archive.namelist())
    metadata = {name for name in packed if ".dist-info/" in name}
    assert packed - metadata == {n if n.startswith("kb/") else f"kb/bundled/{n}" for n in names}
    assert "kb/py.typed" in packed
    assert {"LICENSE", "NOTICE"} <= {Path(name).name for name in metadata}

    empty = tmp_path / "empty"
    empty.mkdir()
    env = {"PYTHONPATH": str(tmp_path / "installed"), "XDG_DATA_HOME": str(tmp_path / "data")}
    script = "import kb; print(kb.__file__, kb.open().show('blink-aura')['standing'])"
    command = [sys.executable, "-W", "error", "-c", script]
    result = subprocess.run(
        command, cwd=empty, env=os.environ | env, capture_output=True, text=True
    )
    assert result.stderr == ""
    assert result.stdout.startswith(env["PYTHONPATH"])
    assert "model-written" in result.stdout.lower()
