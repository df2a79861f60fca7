import pytest
from django.core.management import CommandError, call_command


def test_another_project_named_pyramid_is_reported(tmp_path, monkeypatch):
    call_command("check")
    (tmp_path / "pyramid-2.0.dist-info").mkdir()
    (tmp_path / "pyramid-2.0.dist-info/METADATA").write_text("Name: pyramid\nVersion: 2.0\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CommandError, match=r"cardsite\.E001.*'pyramid'"):
        call_command("check")
