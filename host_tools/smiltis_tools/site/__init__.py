"""The gadget in a browser: its two pages, and the site's builder."""
