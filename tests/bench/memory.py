"""Games on a board's own image: what is live, and what is free in one piece."""

from playing import Plan, Run
from smiltis_sim.micropython_runtime import RuntimeUnavailable

_AFTER_MS = 400


def measure(board, games):
    """With one game there is no later one to compare, and no second pack is opened."""
    plan = Plan(games)
    # A Pico W's own wiring never sleeps, which takes long to emulate and changes no heap.
    run = Run(plan, board, "handheld", extras=("gaps",))
    changes = [moment for moment in plan.moments if moment.before != moment.after]
    rematches = [each.ms for each in changes if (each.before, each.after) == ("won", "ready")]
    seen, left = {}, []
    try:
        for ms in run.play({moment.ms + _AFTER_MS for moment in changes}):
            if run.chip.printed:
                raise RuntimeUnavailable(run.chip.printed.decode())
            seen[ms - _AFTER_MS] = run.gadget.ask("__import__('gaps').heap()")[0]
            if ms - _AFTER_MS in rematches:
                left.append(run.gadget.ask("__import__('gaps').left_by_games(supervisor.app)")[0])
    except RuntimeUnavailable as error:
        if "MemoryError" not in str(error):
            raise
        return {"evening_missed": 1 - max(seen, default=0) / plan.ms}
    assert len(left) == games
    two_packs_from = plan.turns[-1][0] if games > 1 else plan.ms
    usual = [figures for ms, figures in seen.items() if ms <= two_packs_from]
    figures = {
        "evening_missed": 0,
        "heap_kb": max(live for live, _ in usual) / 1024,
        "gap_kb": min(gap for _, gap in usual) / 1024,
    }
    return figures | ({"growth_kb": (max(left[1:]) - left[0]) / 1024} if games > 1 else {})
