"""Celery's processes: the queue, the scheduler and their signs of life."""
