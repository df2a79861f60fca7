from django.contrib import admin
from django.urls import include, path
from django.views.generic import TemplateView
from django.views.i18n import JavaScriptCatalog

urlpatterns = [
    path("pyramid/", include("pyramid.urls")),
    path("levelx/", include("levelx.urls")),
    path("", TemplateView.as_view(template_name="cardsite/home.html"), name="home"),
    path("", include("cardsite.progress_urls")),
    path("account/", include("cardsite.accounts.urls")),
    path("admin/", admin.site.urls),
    path("messages.js", JavaScriptCatalog.as_view(packages=["cardsite"]), name="messages"),
]
