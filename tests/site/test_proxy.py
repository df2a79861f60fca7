"""The site in production mode, behind real nginx with the file that operators are given."""

import re
from http.client import HTTPConnection

from cardsite.web.build import build_id
from tests.site.operators import NAME, PASSWORD, Operator, Visitor
from tests.site.proxy import HOST, Nginx
from tests.site.running import ask, free_port, today_is_playable


def test_operators_and_players_sign_in_on_a_port_that_is_not_443(behind_nginx):
    assert Operator(behind_nginx).get("/admin/pyramid/pool/").status == 200

    player = Visitor(behind_nginx)
    player.get("/account/sign-in/")
    assert player.post("/account/sign-in/", username=NAME, password=PASSWORD).status == 302
    assert "/account/sign-out/" in player.get("/account/").text
    assert "/account/sign-out/" not in behind_nginx.get("/account/").text


def test_what_never_changes_is_cached_and_pages_are_not(behind_nginx):
    assert today_is_playable(behind_nginx)
    [[code]] = behind_nginx.site.query("SELECT code FROM pyramid_deal LIMIT 1")
    sheet = re.search(r'"(/static/css/[^"]+)', behind_nginx.get("/").text)[1]
    for path, again in [
        (sheet, "HIT"),
        (f"/pyramid/board/{build_id()}/{code}/?moves=draw", "HIT"),
        ("/", "MISS"),
        ("/healthz", "MISS"),
    ]:
        assert behind_nginx.get(path).status == 200, path
        assert behind_nginx.get(path).headers["X-Cache"] == again, path


def test_plain_http_leads_to_https_and_cannot_claim_to_be_it(behind_nginx):
    connection = HTTPConnection("127.0.0.1", behind_nginx.plain_port)
    reply = ask(connection, "/pyramid/", {"Host": HOST, "X-Forwarded-Proto": "https"})
    assert (reply.status, reply.headers["Location"]) == (301, f"https://{HOST}/pyramid/")


def test_a_challenge_for_a_certificate_is_served_over_plain_http(behind_nginx):
    folder = behind_nginx.folder / "www/.well-known/acme-challenge"
    folder.mkdir(parents=True)
    (folder / "token").write_text("proof")
    connection = HTTPConnection("127.0.0.1", behind_nginx.plain_port)
    assert ask(connection, "/.well-known/acme-challenge/token", {"Host": HOST}).text == "proof"


def test_without_a_separate_front_streams_go_to_the_sites_one_port(behind_nginx):
    with Nginx(behind_nginx.site, front_port=free_port()) as nginx:
        reply = nginx.get("/streams/no/such/")  # There `web` says that it has no streams.
    assert (reply.status, "Content-Security-Policy" in reply.headers) == (204, True)
