import tomllib
from functools import cache
from importlib import metadata
from pathlib import Path


@cache
def version() -> str:
    """Of the code that is running: a checkout is not installed, and has it in pyproject.toml."""
    package = Path(__file__).parent
    if (package / "templates").is_dir():
        return metadata.version("cardsite")
    project = tomllib.loads(package.with_name("pyproject.toml").read_text(encoding="utf-8"))
    return str(project["project"]["version"])
