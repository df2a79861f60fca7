"""The operator's own logo and style sheet, from the data folder."""

import re

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'


def write(site, **files):
    (site.data / "brand").mkdir(exist_ok=True)
    for name, text in files.items():
        (site.data / "brand" / name.replace("_", ".")).write_text(text)


def test_they_override_ours_on_every_page(site):
    write(site, logo_svg=LOGO, style_css=".bar { background: url(logo.svg) }")
    site.start("web")
    for path in ("/", "/levelx/", "/progress/"):
        page = site.get(path).text
        logo = re.search(r'<img[^>]* src="(/static/brand/[^"]+)', page)[1]
        assert site.get(logo).text == LOGO
        assert re.findall(r'rel="icon" href="([^"]+)', page) == [logo]
        *_, last = re.findall(r'rel="stylesheet" href="([^"]+)', page.partition("</head>")[0])
        assert site.get(last).text == f'.bar {{ background: url("{logo.rpartition("/")[2]}") }}'


def test_a_style_sheet_that_names_a_missing_file_stops_the_start(site):
    write(site, style_css=".bar { background: url(felt.png) }")
    done = site.run("web")
    assert done.returncode == 1
    assert "Cannot collect the static files" in done.stderr
    assert "brand/felt.png" in done.stderr
    assert "Traceback" not in done.stderr
