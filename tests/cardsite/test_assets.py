"""Scripts and style sheets as they are served."""

import pytest
from django.conf import settings
from django.core.management import call_command

from cardsite.web.assets import as_served

STATIC = settings.ASSETS / "static"


def names(pattern):
    return [path.relative_to(STATIC).as_posix() for path in STATIC.glob(pattern)]


@pytest.fixture
def write(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    (tmp_path / "css").mkdir()
    return lambda name, text: (tmp_path / name).write_text(text)


def test_a_sheet_takes_in_its_parts_in_order(write):
    write("css/all.css", '@import "./one.css";\n@import "./two.css";')
    write("css/one.css", "a { top: 1px }")
    write("css/two.css", '@import "./one.css";\nb { top: 2px }')
    assert as_served("css/all.css") == "a { top: 1px }\na { top: 1px }\nb { top: 2px }"


def test_only_comments_that_fill_their_lines_go(write):
    kept = ['/** @type {A} */ (a).b("//"); /* c */', 'go("/*");', "2 * 3; // six", 'go("*/");']
    write("a.js", "\n".join(["// Why.", "  /**", "   * @param {A} a", "   */", *kept]))
    assert as_served("a.js").split("\n") == ["", "", "", "", *kept]


def test_no_sheet_of_ours_is_left_to_fetch_another():
    assert [name for name in names("css/**/*.css") if "@import" in as_served(name)] == []


def test_no_string_of_ours_could_be_taken_for_a_comment():
    """Only a template literal can span lines."""
    for name in names("js/**/*.js"):
        assert all(line.count("`") % 2 == 0 for line in as_served(name).splitlines()), name


def test_collecting_as_links_leaves_the_sources_alone(write, settings, tmp_path, tmp_path_factory):
    write("css/all.css", "/* Why. */\na { top: 1px }")
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path_factory.mktemp("collected")
    settings.STORAGES = {"staticfiles": {"BACKEND": "cardsite.web.assets.HashedModules"}}
    call_command("collectstatic", interactive=False, link=True, verbosity=0)
    [served] = settings.STATIC_ROOT.glob("css/all.*.css")
    assert served.read_text() == "\na { top: 1px }"
    assert "Why" in (tmp_path / "css/all.css").read_text()
