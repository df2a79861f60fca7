"""The browser's modules that need no DOM, under Node's own test runner."""

import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
FILES = sorted(str(path.relative_to(HERE)) for path in HERE.rglob("*.test.js"))


@pytest.mark.parametrize("name", FILES)
def test_module(name):
    if not shutil.which("node"):
        pytest.skip("Node.js is not installed")
    done = subprocess.run(
        ["node", "--test", HERE / name], cwd=HERE.parents[1], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
