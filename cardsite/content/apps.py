from django.apps import AppConfig


class ContentConfig(AppConfig):
    name = "cardsite.content"
    verbose_name = "Rules, pages and notices"
