"""The migrations that this code carries."""

from functools import cache
from pathlib import Path

from alembic.config import Config
from alembic.script import ScriptDirectory


def alembic_config() -> Config:
    package = Path(__file__).parents[2]
    bundled = package / "_bundled" / "migrations"
    folder = bundled if bundled.is_dir() else package.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


@cache
def known() -> tuple[str, ...]:
    """Their revisions, newest first."""
    scripts = ScriptDirectory.from_config(alembic_config())
    return tuple(script.revision for script in scripts.walk_revisions())


def head() -> str:
    return known()[0]
