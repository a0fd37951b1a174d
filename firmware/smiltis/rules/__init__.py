"""The game as plain state and events. Nothing here knows a pin, a clock, a file or a pixel."""
