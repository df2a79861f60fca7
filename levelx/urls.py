from django.urls import URLPattern

app_name = "levelx"
urlpatterns: list[URLPattern] = []
