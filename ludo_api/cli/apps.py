"""Commands for application keys."""

import click

from ludo_api import limits
from ludo_api.cli.database import opened
from ludo_api.text import plain_text


@click.group()
def apps() -> None:
    """Manage applications: programs that serve many people with one key."""


@apps.command()
@click.argument("name")
def create(name: str) -> None:
    """Make an application, and print its key alone. The key is not shown again."""
    from ludo_api.service import applications

    try:
        name = plain_text(name, limits.LABEL_CHARS)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="NAME") from None
    with opened(migrating=True) as ctx:
        click.echo(applications.create(ctx, name))


@apps.command("list")
def list_() -> None:
    """List the applications: id, when made, state and name."""
    from ludo_api.game.times import format_time
    from ludo_api.service import applications

    with opened() as ctx:
        for each in applications.every(ctx):
            state = "revoked" if each.revoked_at else "active"
            click.echo(f"{each.id}  {format_time(each.created_at)}  {state:7}  {each.name}")


@apps.command()
@click.argument("id_or_name")
def rotate(id_or_name: str) -> None:
    """Replace a lost or leaked key, and print the new one alone. Players and webhooks stay."""
    from ludo_api.service import applications

    with opened() as ctx:
        click.echo(applications.rotate(ctx, id_or_name))


@apps.command()
@click.argument("id_or_name")
def revoke(id_or_name: str) -> None:
    """Stop an application's key and webhooks at once. Its players keep their games."""
    from ludo_api.service import applications

    with opened() as ctx:
        revoked = applications.revoke(ctx, id_or_name)
        click.echo(f"Revoked {revoked.name} ({revoked.id}).")
