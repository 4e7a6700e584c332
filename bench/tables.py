"""Figures as Markdown, laid out to read well in a terminal too."""

from collections.abc import Sequence


def number(value: float | None) -> str:
    """About three significant digits, and never an exponent."""
    if value is None:
        return "-"
    if abs(value) >= 100 or value == 0:
        return f"{value:,.0f}"
    decimals = 1 if abs(value) >= 10 else 2 if abs(value) >= 0.1 else 3
    return f"{value:.{decimals}f}"


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(3, *map(len, column)) for column in zip(head, *rows)]
    rule = ["-" * width for width in widths]
    return "\n".join("| " + " | ".join(map(str.ljust, row, widths)) + " |"
                     for row in [head, rule, *rows])


def section(title: str, *parts: str) -> str:
    return "\n\n".join([f"### {title}", *parts])
