"""Reads language packs. docs/packs.md gives the format."""
