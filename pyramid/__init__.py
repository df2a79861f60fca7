import cardsite  # noqa: F401 (it keeps released import paths working)
