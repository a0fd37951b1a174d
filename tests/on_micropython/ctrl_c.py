"""Ctrl-C at each flash operation of some saves. Prints what the next start finds, as JSON."""

import json

from common import on_flash

# A save of over 512 bytes, which littlefs does not write in one step.
LARGE = {"teams": 6, "pattern": "123" * 33}


def interrupt(number):
    gadget, disk, player = on_flash()
    player.start(LARGE, [(chr(0x410 + card % 32), 0) for card in range(255)], 1)
    operations = []

    def count(*_):
        disk.ctrl_c = len(operations) == number
        operations.append(None)

    disk.on_operation = count
    try:
        player.press("ok", 3600)
        for _ in range(8):
            player.press("ok")
        player.look()
    except KeyboardInterrupt:
        pass
    assert len(operations) > number
    gadget.power_off()
    gadget.power_on()
    facts = gadget.look()[0]
    gadget.power_off()
    return facts.get("notice", "whole")


print(json.dumps([interrupt(number) for number in range(8)]))
