import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.content.markdown import render_markdown


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        '<a href="/">a</a>',
        "[a](javascript:alert(1))",
        "[a](JaVa&#115;cript:alert(1))",
        "<javascript:alert(1)>",
        "[a](data:image/png;base64,AAAA)",
        "[a][b]\n\n[b]: vbscript:x",
    ],
)
def test_html_and_script_links_stay_text(text):
    assert set(re.findall(r"<(\w+)", render_markdown(text))) == {"p"}


@pytest.mark.parametrize(
    "url", ["https://example.org/", "/pyramid/?a=b:c", "#tips", "mailto:a@b.c"]
)
def test_ordinary_links_work(url):
    assert f'<a href="{url}">' in render_markdown(f"[a]({url})")


def test_a_table_is_aligned_without_a_style_attribute():
    assert '<td align="right">1</td>' in render_markdown("| a |\n|--:|\n| 1 |")


@given(st.lists(st.sampled_from([*'<>[]()!|-:"`\n\\ ', "script", "img", "onerror=", "/a"])))
def test_no_text_becomes_a_script_a_picture_or_a_style(pieces):
    assert not re.search(r"<(script|img)|<\w+ (style|on)", render_markdown("".join(pieces)))
