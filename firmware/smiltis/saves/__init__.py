"""What the gadget keeps in flash.

Each file is `Sm`, a version byte, the body, and a little-endian CRC-32 of all that. The settings'
body, version 1, is a JSON object with a field for each row of `rules.settings`; one that is missing
or invalid takes its default. `saved_game` and `language.own_words` give their own layouts.
"""
