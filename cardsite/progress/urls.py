from django.urls import path

from cardsite.progress import views

urlpatterns = [
    path(f"{name}/", views.page, {"template": f"progress/{name}.html"}, name=name)
    for name in ("progress", "settings", "privacy")
]
