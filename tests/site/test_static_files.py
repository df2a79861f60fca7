"""What the web server gives out, after a real collectstatic."""

import gzip
import posixpath
import re
import shutil

import brotli
import pytest

from tests.site.running import Site

HASHED = re.compile(r".+\.[0-9a-f]{12}\.\w+")
COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
# Looser than the pattern that rewrites imports, so that it finds any which that one misses.
IMPORTED = re.compile(r"""\b(?:from|import)\s*\(?\s*["'`](\.[^"'`]+)""")


@pytest.fixture(scope="module")
def web(tmp_path_factory, prepared_data):
    with Site(tmp_path_factory.mktemp("web")) as site:
        shutil.copytree(prepared_data, site.data)
        site.start("web")
        yield site


def test_a_page_names_hashed_files_that_are_cached_for_good(web):
    assets = re.findall(r'"(/static/[^"#]+)', web.get("/").text)
    assert len(assets) > 2
    for asset in assets:
        assert HASHED.fullmatch(asset)
        assert "immutable" in web.get(asset).headers["Cache-Control"]


def test_hashed_code_goes_without_the_headers_that_a_page_needs(web):
    page = web.get("/")
    script = web.get(re.search(r'"(/static/js/boot[^"]+)', page.text)[1])
    for name in ("ETag", "Referrer-Policy", "Cross-Origin-Opener-Policy"):
        assert name in page.headers
        assert name not in script.headers
    assert script.headers["X-Content-Type-Options"] == "nosniff"
    assert "ETag" in web.get("/static/js/boot.js").headers


@pytest.mark.parametrize(("encoding", "library"), [("br", brotli), ("gzip", gzip)])
def test_files_come_compressed(web, encoding, library):
    sheet = re.search(r'"(/static/css/cardsite/site[^"]+)', web.get("/").text)[1]
    reply = web.get(sheet, {"Accept-Encoding": encoding})
    assert reply.headers["Content-Encoding"] == encoding
    assert library.decompress(reply.body) == web.get(sheet).body


def test_every_module_imports_hashed_modules_that_exist(web):
    names = web.get("/static/staticfiles.json").json()["paths"]
    imports = [
        posixpath.normpath(posixpath.join(posixpath.dirname(hashed), imported))
        for name, hashed in names.items()
        if name.startswith("js/") and name.endswith(".js")
        for imported in IMPORTED.findall(COMMENT.sub("", web.get(f"/static/{hashed}").text))
    ]
    assert imports
    assert set(imports) <= set(names.values())
