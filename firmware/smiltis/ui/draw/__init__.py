"""The frame, the lettering on it, and the canvas that repaints only what has changed."""
