"""Asking the server as the table's script does."""

import html
import re

from levelx.one_screen.saving import open_match, seal_match


def ask(client, match, move):
    reply = client.post("/levelx/play/", {"seal": seal_match(match), "move": str(move)})
    assert reply.status_code == 200
    return reply.text


def attribute(board, name):
    return html.unescape(re.search(f' data-{name}="([^"]*)"', board)[1])


def match_of(board):
    return open_match(attribute(board, "seal"))


def prompt_of(board):
    return html.unescape(re.search(r'class="prompt">(?:<b.*?</b>)?(.*?)</p>', board)[1])
