"""The `smiltis` command and what it builds."""
