from django import template

from cardsite.offline.plan import release

register = template.Library()
register.simple_tag(release)
