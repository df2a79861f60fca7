import json

from django.test import Client

from cardsite.accounts.models import Progress, SavedGame, User

PASSWORD = "thirteen pairs of cards"


def make_user(name, **fields):
    return User.objects.create_user(name, password=PASSWORD, **fields)


def games_of(name):
    games = SavedGame.objects.filter(progress__user__username=name).order_by("game_id")
    return [json.loads(game.record) for game in games]


def is_signed_in(client):
    return "Signed in as" in client.get("/account/").text


class Player:
    """Someone who is signed in."""

    def __init__(self, name, **fields):
        self.user = make_user(name, **fields)
        self.key = Progress.objects.create(user=self.user).key
        self.client = Client()
        self.client.force_login(self.user, "django.contrib.auth.backends.ModelBackend")

    def post(self, body, key=None):
        headers = {"X-Account-Key": self.key if key is None else key}
        return self.client.post("/account/sync/", body, "application/json", headers=headers)

    def sync(self, *records, base=0, cursor=0):
        changes = [{"base": base, "record": record} for record in records]
        response = self.post(json.dumps({"v": 1, "cursor": cursor, "changes": changes}))
        assert response.status_code == 200, response.text
        return response.json()
