"""What is served besides the API: the web client, the reference page and the OpenAPI file."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, jsonify, render_template, send_from_directory

from ludo_api.errors import KINDS
from ludo_api.web.etags import conditional
from ludo_api.web.openapi import spec
from ludo_api.web.problem_meanings import MEANINGS

CLIENT = Path(__file__).parents[2] / "client"
SWAGGER_UI = Path(str(files("flask_swagger_ui"))) / "dist"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_SWAGGER_POLICY = _POLICY.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'")

blp = Blueprint("pages", __name__, template_folder="../templates")


@blp.get("/")
@blp.get("/static/<path:name>")
@conditional
def client_file(name: str = "index.html") -> Response:
    return _file(CLIENT, name)


@blp.get("/docs")
@blp.get("/docs/")
@conditional
def reference_page() -> Response:
    response = Response(render_template("reference.html", kinds=KINDS, meanings=MEANINGS))
    response.headers["Content-Security-Policy"] = _SWAGGER_POLICY
    return response


@blp.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js', 'favicon-32x32.png'):name>")
@conditional
def swagger_file(name: str) -> Response:
    return _file(SWAGGER_UI, name)


@blp.get("/openapi.json")
@conditional
def openapi_json() -> Response:
    return jsonify(spec.document())


@blp.get("/openapi.yaml")
@conditional
def openapi_yaml() -> Response:
    return Response(spec.document_as_yaml(), content_type="application/yaml")


@blp.after_request
def add_page_headers(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers["Cache-Control"] = "no-cache"
    return response


def _file(folder: Path, name: str) -> Response:
    """Read whole, so that its ETag comes from its content and is the same on every server."""
    response = send_from_directory(folder, name, etag=False, conditional=False)
    response.direct_passthrough = False
    response.make_sequence()
    return response
