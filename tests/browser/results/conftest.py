from tests.cardsite.results.conftest import full_buckets  # noqa: F401
