"""What the tools change in a gadget's stored settings."""

from collections.abc import Sequence

from smiltis_sim.stored import settings_in, with_settings

__all__ = ["FOLDER", "language_change", "settings_in", "with_settings"]

FOLDER = "/data"


def language_change(files: dict[str, bytes], codes: Sequence[str]) -> dict[str, object]:
    """If the language that is set is none of these, the change to the first of them."""
    return {"language": codes[0]} if codes and settings_in(files).language not in codes else {}
