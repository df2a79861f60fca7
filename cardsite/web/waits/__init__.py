"""Work that can wait on something has a deadline, and a bounded share of a process's threads."""
