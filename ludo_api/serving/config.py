"""gunicorn's settings, the same for `ludo-api serve` and `gunicorn app:app`."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from ludo_api.settings import read_settings

DEFAULT_BIND = "127.0.0.1:8000"
MOST_DEFAULT_WORKERS = 4
SPARE_CONNECTIONS = 4000  # for requests that are not waiting, and idle keep-alives
KEEPALIVE_SECONDS = 20  # also the time in which a request's headers must arrive
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

# `python -m ludo_api`, which left to itself spends a third of a migration looking for garbage
# among the modules that it imports, once more as it exits.
_QUICK_COMMAND = """
import atexit, gc, runpy
gc.set_threshold(200_000)
atexit.register(gc.freeze)
runpy.run_module("ludo_api")
"""


def options() -> dict[str, Any]:
    """Raises SetupError for a bad LUDO_* variable."""
    settings = read_settings()
    return {
        "bind": DEFAULT_BIND,
        "workers": min(os.cpu_count() or 1, MOST_DEFAULT_WORKERS),
        "worker_class": "ludo_api.serving.worker.Worker",
        "worker_connections": settings.max_waiters + SPARE_CONNECTIONS,
        "keepalive": KEEPALIVE_SECONDS,
        "graceful_timeout": 20,
        "control_socket_disable": True,
        "forwarded_allow_ips": ",".join(map(str, settings.trusted_proxies)),
        "logger_class": "ludo_api.serving.worker.Logger",
        "loglevel": settings.log_level,
        "on_starting": on_starting,
        "child_exit": child_exit,
        "on_exit": on_exit,
    }


def migrate() -> None:
    """In a child: a driver imported here would be inherited unpatched, and block its worker."""
    command = [sys.executable, "-c", _QUICK_COMMAND, "migrate"]
    if status := subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode:
        sys.exit(status)


def on_starting(master: Any) -> None:
    if master.cfg.preload_app:
        sys.exit("Error: Do not use --preload: gevent must patch before the application loads.")
    _raise_open_file_limit(master.cfg.worker_connections + SPARE_CONNECTIONS)
    os.environ[METRICS_FOLDER] = tempfile.mkdtemp(prefix="ludo-metrics-")


def child_exit(_master: object, worker: Any) -> None:
    """A dead worker's requests still count, but it holds no waiters."""
    for gauge in Path(os.environ[METRICS_FOLDER]).glob(f"gauge_live*_{worker.pid}.db"):
        gauge.unlink()


def on_exit(_master: object) -> None:
    shutil.rmtree(os.environ[METRICS_FOLDER], ignore_errors=True)


def _raise_open_file_limit(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    reachable = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < reachable:
        resource.setrlimit(resource.RLIMIT_NOFILE, (reachable, hard))
