"""gunicorn as a library, for `ludo-api serve`."""

from typing import Any

from gunicorn.app.base import BaseApplication

from ludo_api.serving import config


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, overrides: dict[str, Any]) -> None:
        self._options = config.options() | overrides
        config.migrate()
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        """Runs in each worker, after gevent has patched it."""
        from ludo_api.wiring import make_app

        return make_app()
