"""`python -m ludo_api` is the ludo-api command."""

from ludo_api.cli import main

main(prog_name="ludo-api")
