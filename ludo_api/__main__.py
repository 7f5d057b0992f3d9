"""`python -m ludo_api` is the ludo-api command."""

import os
import sys

# Python puts the current folder first on the path. Only a checkout has any business there.
if not sys.flags.safe_path and sys.path[0] != os.path.dirname(os.path.dirname(__file__)):
    del sys.path[0]

from ludo_api.cli import main

main(prog_name="ludo-api")
