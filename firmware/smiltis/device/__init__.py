"""Drivers for what is soldered to the Pico. Nothing here knows the game."""
