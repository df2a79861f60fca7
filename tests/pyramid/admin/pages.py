"""Reading the admin's replies."""

import html
import re

ADMIN = "/admin/pyramid"


def words(response):
    assert response.status_code == 200
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())
