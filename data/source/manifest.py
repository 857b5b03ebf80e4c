"""Rewrites one part of data/manifest.ini."""

from collections.abc import Iterable


def replace_part(manifest: str, heading: str, sections: Iterable[str]) -> str:
    """The manifest with `sections` in place of all between `heading` and the next heading."""
    marker = f"; ---- {heading} ----\n"
    before, found, rest = manifest.partition(marker)
    if not found:
        raise ValueError(f'manifest.ini has lost the line "{marker.strip()}"; put it back')
    _, next_marker, after = rest.partition("; ---- ")
    part = "".join(f"\n{section}" for section in sections)
    return f"{before}{marker}{part}\n{next_marker}{after}"


def keys_of(manifest: str, section: str) -> dict[str, str]:
    """The keys and values of a section such as "theme mine"."""
    _, found, rest = manifest.partition(f"[{section}]\n")
    if not found:
        raise ValueError(f"manifest.ini has no [{section}]; rebuild the part that draws it")
    return dict(line.split(" = ", 1) for line in rest.partition("\n\n")[0].splitlines())
