"""The marshmallow schemas. They load requests, dump replies and describe both in the spec."""
