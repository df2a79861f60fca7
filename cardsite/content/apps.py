from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ContentConfig(AppConfig):
    name = "cardsite.content"
    verbose_name = _("Rules, tips and FAQ")
