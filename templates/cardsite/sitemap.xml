<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for versions in pages %}{% for url in versions.values %}  <url><loc>{{ url }}</loc>{% for language, other in versions.items %}<xhtml:link rel="alternate" hreflang="{{ language }}" href="{{ other }}"/>{% endfor %}</url>
{% endfor %}{% endfor %}</urlset>
