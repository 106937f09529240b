"""Finds the packages to install. All other settings are in pyproject.toml."""

from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import setup

# A top folder is source only if it has an __init__.py, so that a user's notes, runs and models stay out.
# setuptools finds the subfolders of each.
FOLDERS = sorted({marker.parent.name for marker in Path().glob("*/__init__.py")} - {"benchmarks", "tests"})

# In the usual build/ folder, files left by an earlier version would be installed with this one.
with TemporaryDirectory() as scratch:
    setup(
        package_dir={f"medrounds.{folder}": folder for folder in FOLDERS},
        options={"build": {"build_base": scratch}},
    )
