"""Every locked dependency must have a wheel for each Python and platform that pnp supports."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
# pip works out the older macOS tags by itself, but not the older manylinux ones.
MANYLINUX = ["manylinux2014", *(f"manylinux_2_{glibc}" for glibc in range(17, 29))]
PLATFORMS = {
    "Linux x64": ("linux", [f"{tag}_x86_64" for tag in MANYLINUX]),
    "Linux Arm": ("linux", [f"{tag}_aarch64" for tag in MANYLINUX]),
    "Windows x64": ("win32", ["win_amd64"]),
    "macOS 13 Arm": ("darwin", ["macosx_13_0_arm64"]),
    "macOS 13 Intel": ("darwin", ["macosx_13_0_x86_64"]),
}
LOCK = Path(__file__).parents[1] / "requirements/run.txt"


def locked(python: str, system: str) -> list[str]:
    """What is installed there. pip would read the lock's markers as of this machine."""
    target = {"python_version": python, "python_full_version": f"{python}.0"}
    return [
        f"{wanted.name}{wanted.specifier}"
        for wanted in map(Requirement, LOCK.read_text().splitlines())
        if not wanted.marker or wanted.marker.evaluate(target | {"sys_platform": system})
    ]


for name, (system, tags) in PLATFORMS.items():
    with TemporaryDirectory() as folder:
        for python in PYTHONS:
            command = [sys.executable, "-m", "pip", "download", "-qq", "--dest", folder]
            command += ["--no-deps", "--only-binary=:all:", f"--python-version={python}"]
            command += [f"--platform={tag}" for tag in tags]
            if subprocess.run([*command, *locked(python, system)]).returncode:
                sys.exit(f"A dependency has no wheel for Python {python} on {name}.")
    print(f"{name} has every wheel, for Python {PYTHONS[0]} to {PYTHONS[-1]}.", flush=True)
