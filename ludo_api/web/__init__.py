"""The HTTP API: Flask, marshmallow, and a thin module for each resource."""
