from cardsite.wsgi import application as site  # isort: skip
from cardsite.front.application import Front

application = Front(site)
