from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Case, When
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from cardsite.content.markdown import render_markdown
from cardsite.content.models import LONGEST_BODY, Entry

SECTION_RANKS = [When(section=name, then=rank) for rank, name in enumerate(Entry.Section.values)]


@admin.register(Entry)
class EntryAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["title", "game", "section", "order", "published"]
    list_editable = ["order", "published"]
    list_filter = ["game", "section", "published"]
    search_fields = ["title", "body"]
    ordering = ["-game", Case(*SECTION_RANKS), "order"]
    fields = [("game", "section"), ("title", "slug"), ("order", "published"), "body"]
    prepopulated_fields = {"slug": ["title"]}

    def get_urls(self) -> list[URLPattern]:
        preview = self.admin_site.admin_view(self.preview)
        return [path("preview/", preview, name="content_entry_preview"), *super().get_urls()]

    @method_decorator(require_POST)
    def preview(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_add_permission(request) or self.has_change_permission(request)):
            raise PermissionDenied
        body = request.POST.get("body", "")
        if len(body) > LONGEST_BODY:
            return HttpResponse(_("An entry has at most %d characters.") % LONGEST_BODY, status=400)
        return HttpResponse(render_markdown(body))
