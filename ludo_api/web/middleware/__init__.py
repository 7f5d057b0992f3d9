"""The WSGI layers in front of Flask."""
