#!/usr/bin/env python
"""Django's command line for a checkout."""

import sys

from cardsite.launcher.command import manage

if __name__ == "__main__":
    manage(sys.argv[0], sys.argv[1:])
