from django import template

from pyramid.admin.warnings import all_warnings, job_delays

register = template.Library()
register.simple_tag(all_warnings)
register.simple_tag(job_delays)
