"""Where the gadget keeps what. The tools need these too, and may import no driver."""

PACKS = "/smiltis/packs"
PACK_SUFFIX = ".pack"
FALLBACK = "/smiltis/fallback.bin"  # this firmware's English texts and glyphs, laid out as a pack
GAME = "/data/game/save"  # alone in its folder, which keeps its rewrites cheap
SETTINGS = ("/data/settings", "/data/settings-spare")
OWN_WORDS = "/data/own-words"
CRASH_LOG = "/data/crash.log"
