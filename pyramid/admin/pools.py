from django.contrib import admin
from django.http import HttpResponse
from django.urls import URLPattern

from cardsite.web.fragments import HtmxRequest
from pyramid.admin.base import ReadOnlyAdmin, live
from pyramid.admin.plot import plot
from pyramid.models import POOL_SIZE, Deal, Pool
from pyramid.pools.days import written_through
from pyramid.pools.filling import RESERVE_SIZE, count_by_level, ready_reserve
from pyramid.pools.slots import current_rota
from pyramid.table.level_names import LEVEL_NAMES


@admin.register(Pool)
class PoolAdmin(ReadOnlyAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", self.overview, "changelist", needs="view")]

    def overview(self, request: HtmxRequest) -> HttpResponse:
        rota, through = current_rota(), written_through()
        ready = ready_reserve(rota)
        retired = count_by_level(Deal.objects.filter(slot=None, retired=True))
        active = Deal.objects.active()
        with_par = count_by_level(active.exclude(par_line=""))
        rows = list(active.values_list("level", "positions", "casual_win_rate"))
        pools = []
        for level, name in LEVEL_NAMES.items():
            grades = [row[1:] for row in rows if row[0] == level]
            pools.append(
                {
                    "level": level,
                    "name": name,
                    "active": len(grades),
                    "ready": ready[level],
                    "retired": retired[level],
                    "with_par": with_par[level],
                    "through": through[level],
                    "plot": plot(grades) if grades else None,
                }
            )
        sizes = {"pool_size": POOL_SIZE, "reserve_size": RESERVE_SIZE}
        page = self.page(request, "pool/overview", title="Pools", pools=pools, rota=rota, **sizes)
        return live(request, page, "pool/overview")
