"""What the menus hold."""
