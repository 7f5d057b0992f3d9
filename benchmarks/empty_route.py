"""A Flask route that does nothing: the most that Flask under gunicorn can serve here."""

from flask import Flask

app = Flask(__name__)


@app.get("/readyz")
def nothing() -> str:
    return ""
