"""Joins the sources of many modules into one. docs/linker.md says why, and what it refuses."""
