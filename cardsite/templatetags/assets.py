from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cardsite.web.assets import imports_of

register = template.Library()


@register.simple_tag
@cache
def module(name: str) -> SafeString:
    """A module's script tag, with its imports preloaded so that they arrive side by side."""
    preloads = format_html_join(
        "", '<link rel="modulepreload" href="{}">', ([static(path)] for path in imports_of(name))
    )
    return format_html('<script type="module" src="{}"></script>{}', static(name), preloads)
