"""What people may write in a name or label: any script, but nothing that acts on a display."""

import re
import reprlib
import unicodedata

# Controls, lone surrogates, line separators, direction overrides and what XML cannot hold.
_FORBIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069\ufffe\uffff]")


def plain_text(text: str, max_chars: int) -> str:
    """`text` without the spaces round it. Raises ValueError, worded to follow a field's name."""
    text = text.strip()
    if not 1 <= len(text) <= max_chars:
        raise ValueError(f"must be 1 to {max_chars} characters long, not {len(text)}")
    if found := _FORBIDDEN.search(text):
        raise ValueError(f"must not hold the control character U+{ord(found[0]):04X}")
    if all(unicodedata.category(char) in ("Cf", "Zs", "Mn") for char in text):
        raise ValueError("must hold a visible character")
    return text


def quoted(value: object, max_chars: int = 40) -> str:
    """Somebody's input, made short and harmless for use in a message."""
    # `repr` would overflow the stack on a value that is nested as deeply as the parser allows.
    shown = repr(value[: max_chars + 1]) if isinstance(value, str) else reprlib.repr(value)
    return shown if len(shown) <= max_chars + 2 else shown[:max_chars] + "…"
