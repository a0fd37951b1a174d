"""Changes settings in the flash of the gadget that is connected, with the firmware's own code."""

from smiltis.saves import settings_record


def change(changes: "dict[str, str]") -> None:
    """The other settings stay, and so does a record of a newer version."""
    slots = settings_record.slots()
    settings = settings_record.load(slots) or settings_record.defaults()
    for name, value in changes.items():
        setattr(settings, name, value)
    for slot in slots:
        slot.save(settings_record.encode(settings))
