"""The gadget in a browser: the page, what it runs on MicroPython, and the site's builder."""
