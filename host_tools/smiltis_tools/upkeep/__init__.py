"""Checks, updates, backs up and restores a board on USB, for the command and the install page.

The page runs this in the site's MicroPython, so it keeps to that subset, where a dictionary has no
order. It waits for the board with `await`, since a page may not block. It answers in data, which
each tool puts into words.
"""
