"""A page's form, as a browser would send it."""

from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.name = {}, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        kind = attrs.get("type")
        if tag in ("select", "textarea"):
            self.name = attrs["name"]
        elif tag == "option" and "selected" in attrs:
            self.values.setdefault(self.name, []).append(attrs["value"])
        elif tag == "input" and "name" in attrs and kind not in ("submit", "file"):
            if kind != "checkbox":
                self.values.setdefault(attrs["name"], []).append(attrs.get("value", ""))
            elif "checked" in attrs:
                self.values[attrs["name"]] = ["on"]

    def handle_data(self, data):
        if self.lasttag == "textarea" and self.name:
            self.values[self.name] = [data.removeprefix("\n").replace("\n", "\r\n")]
            self.name = None


def fields_of(response):
    assert response.status_code == 200
    parser = _Fields()
    parser.feed(response.text)
    return parser.values | {"_save": "Save"}


def edit(client, url, **changes):
    return client.post(url, fields_of(client.get(url)) | changes, follow=True)
