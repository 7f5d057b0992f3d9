"""Read by gunicorn when it is started in this folder. Its flags override these settings."""

from ludo_api.serving import config as _config

_config.migrate()
globals().update(_config.options())
