"""YAML for people to read: what is small goes on one line, and paragraphs stay paragraphs."""

import io
from typing import Any

import yaml

WIDTH = 120
# Readers of YAML 1.1 take these for booleans, and PyYAML would leave them bare.
_AMBIGUOUS = ("y", "Y", "n", "N")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def to_yaml(document: dict[str, Any]) -> str:
    root = _Dumper(io.StringIO(), sort_keys=False).represent_data(document)
    _lay_out(root, 0, 0)
    text: str = yaml.serialize(root, Dumper=_Dumper, allow_unicode=True, width=WIDTH)
    return text


def _lay_out(node: yaml.Node, indent: int, column: int) -> int:
    """Chooses the node's style, and returns how wide it would be on one line."""
    if isinstance(node, yaml.ScalarNode):
        node.style = "|" if "\n" in node.value else "'" if node.value in _AMBIGUOUS else None
        return WIDTH if node.style == "|" else len(node.value) + 2 * (" " in node.value)
    assert isinstance(node, yaml.CollectionNode)
    if isinstance(node, yaml.MappingNode):
        width = sum(
            _lay_out(key, 0, 0) + _lay_out(value, indent + 2, indent + len(key.value) + 2) + 4
            for key, value in node.value
        )
    else:
        width = sum(_lay_out(item, indent, indent) + 2 for item in node.value)
    is_short = width < 3 * WIDTH or isinstance(node, yaml.SequenceNode)
    node.flow_style = column + width < WIDTH or (is_short and _is_flat(node))
    return width


def _is_flat(node: yaml.Node, top: bool = True) -> bool:
    """Single words and lists of them read well even over several lines."""
    if isinstance(node, yaml.ScalarNode):
        return " " not in node.value
    if isinstance(node, yaml.MappingNode):
        return top and all(_is_flat(value, top=False) for _, value in node.value)
    return all(_is_flat(item, top=False) for item in node.value)
