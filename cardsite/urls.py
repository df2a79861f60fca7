from django.contrib import admin
from django.urls import include, path
from django.views.i18n import JavaScriptCatalog

from cardsite import views
from cardsite.web.health import healthz

urlpatterns = [
    path("pyramid/", include("pyramid.urls")),
    path("levelx/", include("levelx.urls")),
    path("", views.home, name="home"),
    path("", include("cardsite.progress.urls")),
    path("account/", include("cardsite.accounts.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
    path("messages.js", JavaScriptCatalog.as_view(packages=["cardsite"]), name="messages"),
    path("robots.txt", views.robots),
    path("sitemap.xml", views.sitemap, name="sitemap"),
]
