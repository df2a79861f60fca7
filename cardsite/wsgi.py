import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
django.setup(set_prefix=False)

from cardsite.content import site_entries  # noqa: E402
from cardsite.web.handler import Handler  # noqa: E402

application = Handler()
site_entries.watch()
