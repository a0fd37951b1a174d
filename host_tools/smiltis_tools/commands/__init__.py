"""One subcommand of `smiltis` a file."""
