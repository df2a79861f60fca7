from django import template

from cardsite.admin.warnings import all_warnings, job_delays

register = template.Library()
register.simple_tag(all_warnings)
register.simple_tag(job_delays)
