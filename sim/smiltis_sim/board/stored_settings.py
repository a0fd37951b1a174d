"""Changes settings in the flash of the gadget that is connected, with the firmware's own code."""

from smiltis.saves import saved_settings


def change(changes: "dict[str, str]") -> None:
    """The other settings stay, and so does a record of a newer version."""
    slots = saved_settings.slots()
    settings = saved_settings.load(slots) or saved_settings.defaults()
    for name, value in changes.items():
        setattr(settings, name, value)
    for slot in slots:
        slot.save(saved_settings.encode(settings))
