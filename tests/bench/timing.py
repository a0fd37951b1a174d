"""The time from each press to its last changed pixel, and the share of time awake."""

import bisect

import quick_chip
from playing import Run
from smiltis_tools.chip.rp2040 import BYTE_NS

MS = 1e6
_NAP_NS = 4.5 * MS  # a press may find the chip in one slice of `sleep_ms`
_SEARCHING = ("paused", "review")  # their words come later, and are timed apart
_PICTURE_GAP_NS = 40 * MS  # between transfers: the later one belongs to another picture


class Timed(Run):
    def play_through(self, wanted=bool):
        """Returns each of the plan's wanted moments with its milliseconds."""
        chip, plan = self.chip, self.plan
        self._watch_tails()
        self.oled.received = self.oled.changed = 0
        self.awake, self.misses = {}, {}
        times = {0, plan.ms, *(ms for turn in plan.turns for ms in turn)}
        for ms in times | {moment.ms for moment in plan.moments}:
            chip.at(self.ns(ms), lambda ms=ms: self._note(ms))
        list(self.play())
        self._ends = [transfer.ended_ns for transfer in chip.transfers]
        timed = [(moment, self._latency(moment)) for moment in filter(wanted, plan.moments)]
        assert [moment for moment, ms in timed if ms is None] == [], "these were not timed"
        return timed

    def awake_share(self, spans):
        awake = sum(self.awake[end] - self.awake[start] for start, end in spans)
        return awake / MS / sum(end - start for start, end in spans)

    def first_words(self):
        """For each page of the review, the seconds from its press to the panel's second picture.
        The first has the cards, and the second has words or says that there are none."""
        found = []
        for moment in self.plan.moments:
            if moment.searches:
                edge = self.ns(moment.ms)
                cards = edge + self._latency(moment) * MS + _PICTURE_GAP_NS
                later = self.chip.transfers[bisect.bisect(self._ends, cards) :]
                found.append((next(each.ended_ns for each in later if each.changed) - edge) / 1e9)
        return found

    def misses_a_cycle(self, spans):
        misses, cycles = (
            sum(self.misses[end][at] - self.misses[start][at] for start, end in spans)
            for at in (0, 1)
        )
        return misses / cycles

    def _note(self, ms):
        self.awake[ms] = self.chip.awake_ns
        self.misses[ms] = (
            quick_chip.state_of(self.chip._simulator).misses,
            self.chip._mcu.core.cycles,
        )

    def _watch_tails(self):
        """On I2C, how many bytes of each transfer follow the last one that changes a pixel."""
        self._tails, oled, take = {}, self.oled, self.oled.take

        def watched(data, are_pixels):
            for at in range(len(data)):
                before = oled.changed
                take(data[at : at + 1], are_pixels)
                if oled.changed != before:
                    self._tails[len(self.chip.transfers)] = len(data) - 1 - at

        oled.take = watched

    def _latency(self, moment):
        """To the last changed pixel that the chip sends before it next sleeps, or before it draws
        for the next press if it is awake until then."""
        edge, end = self.ns(moment.ms), None
        next_ms = next((each.ms for each in self.plan.moments if each.ms > moment.ms), self.plan.ms)
        others_from = edge if moment.after in _SEARCHING else self.ns(next_ms)
        allowed = edge - self.awake[moment.ms] + _NAP_NS
        for number in range(bisect.bisect(self._ends, edge), len(self._ends)):
            transfer = self.chip.transfers[number]
            late = end and transfer.ended_ns > max(others_from, end + _PICTURE_GAP_NS)
            if transfer.slept_ns > allowed or late:
                break
            allowed = transfer.slept_ns + 0.1 * MS
            if transfer.changed:
                end = transfer.ended_ns - self._tails[number] * BYTE_NS
        return end and (end - edge) / MS
