from django.urls import path

from cardsite.progress import installing, views

urlpatterns = [
    *(
        path(f"{name}/", views.page, {"template": f"progress/{name}.html"}, name=name)
        for name in ("progress", "settings", "privacy", "offline")
    ),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("worker.js", installing.service_worker, name="service_worker"),
]
