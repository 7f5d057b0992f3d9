"""What the moderation commands share: reading an id, and printing facts under their labels."""

from collections.abc import Mapping

import click

from ludo_api.text import quoted


class Id(click.ParamType[str]):
    """The id of a player, a game or a report. Nothing else reaches the database."""

    name = "id"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if not (value.isascii() and value.replace("-", "").replace("_", "").isalnum()):
            self.fail(f"{quoted(value)} is not an id. `players find` gives a player's.", param, ctx)
        return value


def echo_facts(facts: Mapping[str, object]) -> None:
    """One to a line, but for those that are None."""
    width = max(map(len, facts)) + 2
    for label, value in facts.items():
        if value is not None:
            click.echo(f"{label + ':':{width}}{value}")
