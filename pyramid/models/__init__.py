from pyramid.models.deals import POOL_SIZE, Day, Deal, Pool
from pyramid.models.jobs import Batch, Finding, Job, Schedule

__all__ = [
    "POOL_SIZE",
    "Batch",
    "Day",
    "Deal",
    "Finding",
    "Job",
    "Pool",
    "Schedule",
]
