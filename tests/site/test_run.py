"""`./run` in a new checkout, under Pythons that the pinned libraries have no wheels for."""

import shutil
import subprocess
import sys

import pytest

from tests.site.running import ROOT

# Those Pythons are not here, so this one is told that it is one of them.
PRETENCES = {
    "this is Python 3.10": "sys.version_info = (3, 10, 4)",
    "this is Python 3.15": "sys.version_info = (3, 15, 0)",
    "for darwin on x86_64": "sys.platform = 'darwin'; platform.machine = lambda: 'x86_64'",
    "on 32-bit": "sys.maxsize = 2**31 - 1",
}
OTHER_PYTHON = f"""#!/bin/sh
[ "$2" = --check-python ] && exec {sys.executable} "$@"
echo "$0 $2 $3"
"""


@pytest.fixture
def run(tmp_path):
    for name in ("run", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)

    def run_as(pretence):
        code = (
            f"import platform, runpy, shutil, subprocess, sys; {pretence}; "
            "runpy.run_path('run', run_name='__main__')"
        )
        command = [sys.executable, "-c", code, "manage", "check"]
        env = {"PATH": str(tmp_path)}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run_as


@pytest.mark.parametrize("obstacle", PRETENCES)
def test_with_no_other_python_it_says_what_is_supported(run, obstacle, tmp_path):
    done = run(PRETENCES[obstacle])
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith("Cardsite needs Python 3.11 to 3.14, on Linux")
    assert obstacle in line
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize("obstacle", PRETENCES)
def test_it_starts_again_in_the_first_python_that_will_do(run, obstacle, tmp_path):
    for name, script in (("python3.11", "#!/bin/sh\nexit 1"), ("python3.13", OTHER_PYTHON)):
        (tmp_path / name).write_text(script)
        (tmp_path / name).chmod(0o755)
    assert run(PRETENCES[obstacle]).stdout == f"{tmp_path}/python3.13 manage check\n"
