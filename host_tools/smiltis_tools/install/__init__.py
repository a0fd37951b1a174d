"""Gets the firmware onto a Pico, and looks after it there."""
