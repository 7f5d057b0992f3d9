"""The temporary folder in which a server's workers keep their metrics, for any of them to sum.

Something may delete it while the server runs. The counts then start again, and that is all.
"""

import logging
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


def create() -> Path:
    os.environ[VARIABLE] = tempfile.mkdtemp(prefix="ludo-metrics-")
    return Path(os.environ[VARIABLE])


def restore() -> Path:
    """Make the folder again if it is gone. If another user has taken its name, make a new one."""
    folder = Path(os.environ[VARIABLE])
    with suppress(FileExistsError):
        folder.mkdir(0o700, parents=True)
    return folder if folder.lstat().st_uid == os.geteuid() else create()


def remove() -> None:
    shutil.rmtree(os.environ[VARIABLE], ignore_errors=True)


def drop_gauges(pid: int) -> None:
    """A dead worker's requests still count, but it holds no waiters."""
    for gauge in Path(os.environ[VARIABLE]).glob(f"gauge_live*_{pid}-*.db"):
        gauge.unlink(missing_ok=True)


class WorkerFiles:
    """One worker's files. Make this after gevent has patched, and before the application loads."""

    def __init__(self) -> None:
        from prometheus_client import values

        self._begin()
        # prometheus_client opens new files, at its next count, whenever this name has changed.
        values.ValueClass = values.MultiProcessValue(lambda: self._name)  # type: ignore[no-untyped-call]

    def keep(self) -> bool:
        """Mark the files as in use, for whatever clears out old ones. False if they were lost."""
        try:
            for kind in ("counter", "histogram", "gauge_livesum"):
                os.utime(self._folder / f"{kind}_{self._name}.db")
        except FileNotFoundError:
            log.warning("the metrics files in %s were deleted: counting starts again", self._folder)
            drop_gauges(os.getpid())
            self._begin()
            return False
        return True

    def _begin(self) -> None:
        self._folder = restore()
        self._name = f"{os.getpid()}-{os.urandom(4).hex()}"
