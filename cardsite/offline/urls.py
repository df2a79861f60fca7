from django.urls import path

from cardsite.offline import parcels, views

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("offline/", views.stand_in, name="offline"),
    path("offline/plan.json", views.what_to_keep, name="offline_plan"),
    path("offline/pages.json", parcels.parcel, name="offline_parcel"),
]
