from django.contrib import admin
from django.urls import include, path
from django.views.i18n import JavaScriptCatalog

from cardsite import views
from cardsite.games import games
from cardsite.web.health import healthz

urlpatterns = [
    *(path(f"{game.name}/", include(f"{game.name}.urls")) for game in games()),
    path("", views.home, name="home"),
    path("", include("cardsite.progress.urls")),
    path("account/", include("cardsite.accounts.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
    path("messages.js", JavaScriptCatalog.as_view(packages=["cardsite"]), name="messages"),
    path("robots.txt", views.robots),
    path("sitemap.xml", views.sitemap, name="sitemap"),
]
