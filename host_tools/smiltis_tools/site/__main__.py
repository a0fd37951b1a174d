"""What the make targets call: `python -m smiltis_tools.site`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from smiltis_sim.micropython_runtime import RuntimeUnavailable
from smiltis_sim.text_file import InputError

from . import installer, licences, npm, serving, site, stock_notices

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.command()
def install(packages: Path) -> None:
    """Install the npm packages in this folder."""
    try:
        npm.install(packages)
    except RuntimeUnavailable as error:
        sys.exit(str(error))


@app.command()
def build(packages: Path, folder: Path) -> None:
    """Write the static site."""
    site.write_site(site.gather(packages), folder)
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(f"Wrote {folder}: {size / 1e6:.2f} MB")


@app.command()
def images(
    folder: Path, stock_files: Annotated[list[Path] | None, typer.Argument()] = None
) -> None:
    """Write a release's ready UF2 files: for each MicroPython, one for each wiring."""
    if not stock_files:
        sys.exit('Name MicroPython\'s files: make ready-uf2 STOCK="RPI_PICO.uf2 RPI_PICO_W.uf2"')
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for stock_file in stock_files:
            for name, image in installer.ready_images(stock_file):
                (folder / name).write_bytes(image)
                print(f"Wrote {folder / name}")
    except InputError as error:
        sys.exit(str(error))
    (folder / "licences.txt").write_bytes(licences.licences())


@app.command()
def notices(text: Path, source: Path, more: list[Path]) -> None:
    """Write the notices in MicroPython's source, and those in the files that follow it."""
    try:
        text.write_bytes(stock_notices.notices(source, more))
    except InputError as error:
        sys.exit(str(error))


@app.command()
def serve(folder: Path, port: int = typer.Argument(min=0, max=65535), address: str = "") -> None:
    """Serve the site to this computer, or to a network at this address. `lan` finds one."""
    try:
        serving.serve(folder, port, address)
    except serving.CannotServe as error:
        sys.exit(str(error))


app()
