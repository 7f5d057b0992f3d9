"""Running under gunicorn. Its master imports this, so nothing here loads the application."""
