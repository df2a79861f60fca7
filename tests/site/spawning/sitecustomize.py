"""With this folder on PYTHONPATH, children are spawned and not forked, as on macOS."""

import multiprocessing

multiprocessing.set_start_method("spawn")
