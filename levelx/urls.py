from django.urls import include, path

from levelx.views import pages, play

app_name = "levelx"
urlpatterns = [
    path("", pages.table, name="table"),
    path("daily/", pages.archive, name="archive"),
    path("daily/<day:day>/", pages.daily, name="daily"),
    path("rules/", pages.rules, name="rules"),
    path("start/", play.start, name="start"),
    path("daily/<day:day>/again/", play.daily_again, name="daily_again"),
    path("play/", play.play, name="play"),
    path("replay/", play.replay, name="replay"),
    path("tables/", include("levelx.online.urls")),
]
