"""The marshmallow schemas. They read requests, and describe replies for the OpenAPI file."""
