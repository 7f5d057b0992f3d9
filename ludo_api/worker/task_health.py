"""Whether each of the worker's tasks is getting its rounds done, in the metrics and the log."""

import logging
import time

from prometheus_client import Counter, Gauge

from ludo_api.store.db.connections import Unavailable

log = logging.getLogger(__name__)

# Under gunicorn these go to its metrics folder, from which /metrics reads those of all processes.
_LAST_SUCCESS = Gauge(
    "ludo_worker_last_success_timestamp_seconds",
    "When a round of this background task last ended well, in any process of this server.",
    ["task"],
    registry=None,
    multiprocess_mode="livemax",
)
_FAILURES = Counter(
    "ludo_worker_failures", "Rounds of this background task that failed.", ["task"], registry=None
)


class TaskHealth:
    """An outage gets one line in the log when it begins, and one when it ends."""

    def __init__(self, task: str) -> None:
        self._task = task
        self._last_success = _LAST_SUCCESS.labels(task)
        self._failures = _FAILURES.labels(task)
        self._failing_since: float | None = None

    def succeeded(self) -> None:
        self._last_success.set_to_current_time()
        if self._failing_since is not None:
            seconds = round(time.monotonic() - self._failing_since, 1)
            fields = {"task": self._task, "seconds": seconds}
            log.warning("background work has resumed", extra={"fields": fields})
            self._failing_since = None

    def failed(self, error: Exception) -> None:
        self._failures.inc()
        if not isinstance(error, Unavailable):
            log.error(
                "background work failed", exc_info=error, extra={"fields": {"task": self._task}}
            )
        elif self._failing_since is None:
            fields = {"task": self._task, "cause": error.cause}
            log.warning("background work has stopped", extra={"fields": fields})
        self._failing_since = self._failing_since or time.monotonic()
