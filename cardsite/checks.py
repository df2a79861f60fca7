"""System checks for the ways an installation can go wrong."""

from importlib import metadata
from typing import Any

from django.core.checks import CheckMessage, Error

PACKAGES = ("levelx", "pyramid", "solver")


def check_package_names(**kwargs: Any) -> list[CheckMessage]:
    """pip lets another project of the same name overwrite one of our packages in silence."""
    return [
        Error(
            f"The unrelated project {name!r} is installed here, and clashes with Cardsite's "
            "package of that name.",
            hint="Install Cardsite in a new environment of its own, for example with pipx.",
            id="cardsite.E001",
        )
        for name in PACKAGES
        if any(metadata.distributions(name=name))
    ]
