"""Plays a scenario on a runtime, and collects what came of it."""

import io
import json
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from smiltis.language.pack import Pack, PackError
from smiltis.language.sections import Sections

from . import micropython_runtime
from .board import runner
from .board.gadget import ALL_PACKS, BUILT_IN_PACKS, Gadget
from .pack_checksum import checksum
from .scenario import Scenario
from .text_file import InputError, read_bytes

Report = Callable[[list[Any]], None]
OnFrame = Callable[[int, bytes], None]  # the millisecond, and the glass


class Check(NamedTuple):
    line: int
    key: str
    expected: str
    actual: str
    glass: bytes


@dataclass
class Outcome:
    checks: list[Check] = field(default_factory=list)
    shots: dict[str, bytes] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)  # crashes, and misuse of the chip
    ms: int = 0

    @property
    def failed(self) -> Check | None:
        return next((check for check in self.checks if check.actual != check.expected), None)

    def take(self, report: list[Any]) -> None:
        match report:
            case ["expect", line, key, expected, actual, glass]:
                self.checks.append(Check(line, key, expected, actual, bytes.fromhex(glass)))
            case ["shot", _, name, glass]:
                self.shots[name] = bytes.fromhex(glass)
            case ["end", ms, faults]:
                self.ms, self.faults = ms, faults


def read_pack(path: Path) -> Pack:
    """Raises InputError."""
    try:
        return Pack(io.BytesIO(read_bytes(path, 1)))
    except PackError as error:
        raise InputError(path, None, str(error)) from None


def words_checksum(path: Path | str) -> str:
    with open(path, "rb") as file:
        return checksum(Sections(file))


def check_needs(scenario: Scenario, packs: Mapping[str, str]) -> None:
    """Raises InputError if it was recorded on other words than these packs have."""
    for line, code, needed in scenario.needs:
        name = f"{code}.pack"
        if words_checksum(packs[name]) != needed:
            other = "the built-in one" if packs[name] == ALL_PACKS.get(name) else packs[name]
            cause = f"this game was played with a {name} of one's own, and {other} has other words"
            raise InputError(scenario.path, line, f"{cause}. Give that file with --pack")


def languages(packs: Mapping[str, str] = BUILT_IN_PACKS) -> dict[str, Pack]:
    return {name.removesuffix(".pack"): read_pack(Path(path)) for name, path in packs.items()}


def packs_for(scenario: Scenario, packs: Mapping[str, str] = BUILT_IN_PACKS) -> dict[str, str]:
    """These packs, and each further built-in one that the scenario asks for."""
    codes = []
    for _, name, *arguments in scenario.commands:
        if name in ("start", "store"):
            codes.append(arguments[0].get("language"))
        elif name == "language":
            codes.append(arguments[0])
        elif name == "packs":
            codes += arguments[0]
    asked = {name: path for name, path in ALL_PACKS.items() if Path(name).stem in codes}
    return dict(packs) | {name: path for name, path in asked.items() if name not in packs}


def replay(
    scenario: Scenario,
    runtime: str = "cpython",
    on_frame: OnFrame | None = None,
    packs: Mapping[str, str] = BUILT_IN_PACKS,
    gadget: Gadget | None = None,
    wiring: bytes | None = None,
) -> Outcome:
    """`on_frame` gets every change of the panel, ten a second at most.
    A `gadget` of the caller's own takes the place of the runtime and of the encoded `wiring`."""
    outcome = Outcome()

    def report(news: list[Any]) -> None:
        if on_frame and news[0] == "frame":
            on_frame(news[1], bytes.fromhex(news[2]))
        else:
            outcome.take(news)

    options = {"seed": scenario.seed, "film": bool(on_frame), "packs": packs_for(scenario, packs)}
    options["wiring"] = wiring.hex() if wiring else ""
    if gadget:
        runner.run(options, scenario.commands, report, gadget)
    else:
        RUNTIMES[runtime](options, scenario.commands, report)
    return outcome


def _run_on_micropython(options: dict[str, Any], commands: list[list[Any]], report: Report) -> None:
    program = micropython_runtime.interpreter()
    with (
        tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".jsonl") as job,
        tempfile.TemporaryFile("w+", encoding="utf-8") as errors,
        micropython_runtime.environment() as variables,
    ):
        job.writelines(json.dumps(line, ensure_ascii=False) + "\n" for line in [options, *commands])
        job.flush()
        main = f"from {runner.__name__} import main; main()"
        command = [str(program), "-c", main, job.name]
        with subprocess.Popen(
            command, env=variables, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8"
        ) as process:
            for line in process.stdout or ():
                if line.startswith(runner.REPORT):
                    report(json.loads(line.removeprefix(runner.REPORT)))
        if code := process.returncode:
            errors.seek(0)
            report(["end", 0, [f"MicroPython stopped with code {code}\n{errors.read()}"]])


RUNTIMES: dict[str, Callable[[dict[str, Any], list[list[Any]], Report], None]] = {
    "cpython": runner.run,
    "micropython": _run_on_micropython,
}
