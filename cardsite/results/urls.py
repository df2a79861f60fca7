from django.urls import path

from cardsite.results import views

app_name = "results"
urlpatterns = [
    path("ticket/", views.ticket, name="ticket"),
    path("<slug:game>/<slug:deal>/<day:day>/", views.figures, name="figures"),
    path("<slug:game>/<slug:deal>/<day:day>/report/", views.report, name="report"),
]
