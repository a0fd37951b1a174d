"""The loop, and all that it drives: the heap, the light, the sounds, and which presses count."""
