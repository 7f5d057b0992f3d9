"""A simulation's summary, as tables for people and as JSON."""

import json
from collections.abc import Sequence
from itertools import groupby, zip_longest
from operator import attrgetter
from typing import Any

from ludo_api import house
from ludo_api.engine import PRESETS
from ludo_api.lab.audit import Tenth
from ludo_api.lab.estimates import CONFIDENCE, Estimate
from ludo_api.lab.simulation import Standing, Summary, Trial


def as_json(preset: str, trial: Trial, summary: Summary) -> str:
    report = {
        "preset": preset,
        "rules": trial.rules.options(),
        "games": trial.games,
        "seed": trial.seed,
        "confidence": CONFIDENCE,
        "evaluator": {"edition": house.edition(), "exact": house.is_exact(trial.rules)},
        "players": _plain(summary.standings),
        "throws": _plain(summary.lengths),
        "calibration": _plain(summary.calibration),
    }
    return json.dumps(report, indent=2)


def as_text(preset: str, trial: Trial, summary: Summary) -> str:
    lengths = summary.lengths
    parts = [
        _heading(preset, trial),
        _standings(summary.standings, trial),
        f"Throws in a game: mean {lengths.mean.value:.1f} ({_interval(lengths.mean, '.1f')}), "
        f"shortest {lengths.shortest}, median {lengths.median:g}, longest {lengths.longest}.",
    ]
    if trial.rules.play_for_places:
        parts.insert(2, _places(summary.standings))
    if summary.calibration:
        parts.append(_calibration(summary.calibration))
    evaluated = trial.with_calibration or trial.with_luck or "baba-ludo" in trial.line_up
    if evaluated and not house.is_exact(trial.rules):
        parts.append("The evaluator was not trained for these rules: its chances are approximate.")
    return "\n\n".join(parts)


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {name: _plain(part) for name, part in value._asdict().items()}
    return [_plain(part) for part in value] if isinstance(value, list) else value


def _heading(preset: str, trial: Trial) -> str:
    usual = PRESETS[preset].options()
    changes = ", ".join(
        f"{option}={json.dumps(value)}"
        for option, value in trial.rules.options().items()
        if value != usual[option]
    )
    games = "1 game" if trial.games == 1 else f"{trial.games:,} games"
    return f"{games} of {preset}{changes and f' with {changes}'}, seed {trial.seed}."


def _standings(standings: Sequence[Standing], trial: Trial) -> str:
    """A row for each side. Luck is a player's own, so partners have theirs in rows below."""
    interval = f"{CONFIDENCE:.0%} interval"
    who = "side" if trial.rules.sides == "teams" else "player"
    rows = [[who, "wins", "share", interval, *(["mean luck", interval] if trial.with_luck else [])]]
    for _, group in groupby(standings, key=attrgetter("side")):
        side = list(group)
        wins, share = side[0].wins, side[0].share
        name = " + ".join(each.player for each in side)
        rows.append([name, f"{wins:,}", f"{share.value:.1%}", _interval(share, ".1%")])
        for each in side:
            if each.luck:
                if len(side) > 1:
                    rows.append([f"  {each.player}", "", "", ""])
                rows[-1] += [f"{each.luck.value:+.1%}", _interval(each.luck, "+.1%")]
    return _table(rows)


def _places(standings: Sequence[Standing]) -> str:
    rows = [["player", *("first", "second", "third", "fourth")[: len(standings)]]]
    rows += [[each.player, *(f"{count:,}" for count in each.places)] for each in standings]
    return _table(rows)


def _calibration(tenths: Sequence[Tenth]) -> str:
    rows = [["chance", "positions", "given", "won", "gap", f"{CONFIDENCE:.0%} interval"]]
    for tenth, positions, given, won, gap in tenths:
        shares = [f"{given:.1%}", f"{won:.1%}", f"{gap.value:+.1%}", _interval(gap, "+.1%")]
        rows.append([f"{tenth * 10}-{tenth * 10 + 10}%", f"{positions:,}", *shares])
    return _table(rows)


def _interval(estimate: Estimate, form: str) -> str:
    if estimate.low is None:
        return "too few games"
    return f"{estimate.low:{form}} to {estimate.high:{form}}"


def _table(rows: Sequence[Sequence[str]]) -> str:
    first, *others = (max(map(len, column)) for column in zip_longest(*rows, fillvalue=""))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, figures, others)]) for name, *figures in rows
    )
