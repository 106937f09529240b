import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_every_source_and_data_file(tmp_path):
    # Built from a copy, so that nothing left by an earlier build can stand in for a missing file.
    source = tmp_path / "source"
    unwanted = shutil.ignore_patterns(".*", "__pycache__")
    packages = [marker.parent for marker in ROOT.glob("*/__init__.py") if marker.parent.name != "benchmarks"]
    for package in packages:
        shutil.copytree(package, source / package.name, ignore=unwanted)
    expected = {f"medrounds/{p.relative_to(source).as_posix()}" for p in source.rglob("*") if p.is_file()}
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)

    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation"], cwd=source, check=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if name.startswith("medrounds/")} == expected
    assert all(f"medrounds/{package.name}/py.typed" in expected for package in packages)
