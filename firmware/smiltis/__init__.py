"""Firmware of Smiltis, a handheld companion for the word game Genius Alias."""
