import re
from urllib.parse import urlencode

NAME, PASSWORD = "ada", "seven rows of cards"
MAKE_OPERATOR = f"""
from django.contrib.auth import get_user_model
if not get_user_model().objects.filter(username={NAME!r}).exists():
    get_user_model().objects.create_superuser({NAME!r}, "ada@example.org", {PASSWORD!r})
"""


def make_operator(site):
    site.shell(MAKE_OPERATOR)


class Visitor:
    """As much of a browser as signing in to a real site takes."""

    def __init__(self, site):
        self.site = site
        self.cookies = {}

    def get(self, path, headers=(), method="GET", body=None):
        cookies = "; ".join(map("=".join, self.cookies.items()))
        reply = self.site.get(path, {"Cookie": cookies, **dict(headers)}, method, body)
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.update(re.findall(r"^\s*(\w+)=([^;]*)", cookie))
        return reply

    def post(self, path, **fields):
        form = urlencode(fields | {"csrfmiddlewaretoken": self.cookies["csrftoken"]})
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.site.url}
        return self.get(path, headers, "POST", form)


class Operator(Visitor):
    def __init__(self, site):
        super().__init__(site)
        self.get("/admin/login/")
        assert self.post("/admin/login/", username=NAME, password=PASSWORD).status == 302
