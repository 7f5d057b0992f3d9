"""The WSGI object, for `gunicorn app:app`. gunicorn.conf.py holds the settings that it needs."""

from ludo_api.wiring import make_app

app = make_app()
