"""Throwaway PostgreSQL and Redis servers on loopback.

`python -m tests.site.servers COMMAND…` runs a command with DATABASE_URL and CELERY_BROKER_URL
set to a new pair, and stops them afterwards.
"""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg
import redis

from tests.site.running import free_port, wait_until


def find(program):
    """Debian keeps PostgreSQL's server programs off the PATH."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    return shutil.which(program) or shutil.which(program, path=os.pathsep.join(debian))


class Server:
    """Stopping and starting again keeps the port and the folder."""

    program = ""
    user = None
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix=f"cardsite-{self.program}-"))
        self.port = free_port()
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        self.process = subprocess.Popen(
            [find(self.program), *self.arguments()],
            cwd=self.folder,
            user=self.user,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: self.process.poll() is not None or self.answers(), self.program)
        assert self.process.poll() is None, f"{self.program} did not start"

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()


class Redis(Server):
    program = "redis-server"

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def arguments(self):
        return ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class PostgreSQL(Server):
    program = "postgres"
    # It refuses to run as root, and takes SIGTERM as "wait for every client to leave".
    user = "nobody" if os.geteuid() == 0 else None
    stop_signal = signal.SIGINT

    def __init__(self):
        super().__init__()
        password = secrets.token_hex()
        self.url = f"postgres://cardsite:{password}@127.0.0.1:{self.port}/postgres"
        (self.folder / "password").write_text(password)
        if self.user:
            shutil.chown(self.folder, self.user)
        options = "-D data -U cardsite -A scram-sha-256 --pwfile password -E UTF8 --locale C -N"
        subprocess.run(
            [find("initdb"), *options.split()],
            cwd=self.folder,
            user=self.user,
            stdout=subprocess.DEVNULL,
            check=True,
        )

    def arguments(self):
        return ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]

    def answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


def main(command):
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with PostgreSQL() as database, Redis() as broker:
        addresses = {"DATABASE_URL": database.url, "CELERY_BROKER_URL": broker.url}
        return subprocess.call(command, env=os.environ | addresses)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
