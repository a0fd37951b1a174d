"""A stand-in for `navigator.serial`, whose one port is a test board's pseudo-terminal."""

import base64
import contextlib
import os
import select

from playwright.sync_api import expect

from maker import Maker

_SLOWEST_JOB_MS = 400_000  # on the emulated chip
# As in a browser, a port opens once, closes only with its streams unlocked, and fails when pulled.
_STAND_IN = """
class Port extends EventTarget {
  readable = null;
  writable = null;
  async open() {
    if (this.readable) throw new DOMException("open", "InvalidStateError");
    if (!(await serialOpen())) throw new DOMException("busy", "NetworkError");
    let unsent = [], isOpen = true;
    this.writable = new WritableStream({ write: (bytes) => void unsent.push(...bytes) });
    this.readable = new ReadableStream({
      cancel: () => void (isOpen = false),
      pull: async (stream) => {
        while (isOpen) {
          const heard = await serialExchange(Uint8Array.from(unsent.splice(0)).toBase64());
          if (heard === null) {
            const event = new Event("disconnect");
            serial.dispatchEvent(Object.defineProperty(event, "target", { value: this }));
            throw new DOMException("lost", "NetworkError");
          }
          if (heard && isOpen) return stream.enqueue(Uint8Array.fromBase64(heard));
        }
      },
    });
  }
  async close() {
    if (this.readable.locked || this.writable.locked) throw new TypeError("locked");
    this.readable = this.writable = null;
  }
}
const serial = Object.assign(new EventTarget(), {
  async requestPort({ filters }) {
    const vendor = await serialVendor();
    if (filters.some(({ usbVendorId }) => usbVendorId === vendor)) return new Port();
    throw new DOMException("none was chosen", "NotFoundError");
  },
});
Object.defineProperty(navigator, "serial", { value: serial });
"""


class UsbMaker(Maker):
    """A maker with a cable."""

    def __init__(self, phone):
        self._line, self.vendor, self.is_busy = None, None, False
        phone.page.expose_function("serialVendor", lambda: self.vendor)
        phone.page.expose_function("serialOpen", lambda: not self.is_busy)
        phone.page.expose_function("serialExchange", self._exchange)
        phone.page.add_init_script("{" + _STAND_IN + "}")
        super().__init__(phone)

    @contextlib.contextmanager
    def with_board(self, pico, vendor=0x2E8A, connect=True, **options):
        """Plugs it in, with the options of its `plugged_in`."""
        with pico.plugged_in(**options) as port:
            self._line, self.vendor = os.open(port, os.O_RDWR | os.O_NOCTTY), vendor
            try:
                if connect:
                    self.page.click("#connect")
                    self.page.wait_for_selector("#connected:visible #update:enabled")
                yield self
            finally:
                os.close(self._line)
                self._line = self.vendor = None

    def do(self, button):
        """Returns the outcome."""
        self.page.click(f"#{button}")
        return self.outcome()

    def hand(self, picker, data, name):
        self.page.set_input_files(f"#{picker}", {"name": name, "mimeType": "", "buffer": data})
        return self.outcome()

    def outcome(self):
        expect(self.page.locator("#working")).to_be_hidden(timeout=_SLOWEST_JOB_MS)
        return self.page.inner_text("#outcome")

    def _exchange(self, digits):
        """None once the cable is out."""
        try:
            data = base64.b64decode(digits)
            while data:
                data = data[os.write(self._line, data) :]
            heard = b""
            while select.select([self._line], [], [], 0.001 if heard else 0.02)[0]:
                if not (more := os.read(self._line, 1 << 16)):
                    return None
                heard += more
            return base64.b64encode(heard).decode()
        except (OSError, TypeError):
            return None
