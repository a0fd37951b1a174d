"""The site in a sub-folder of a local server, and a phone that plays it in headless Chromium."""

import contextlib
import functools
import json
import os
import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect, sync_playwright

from smiltis_tools.site import site
from support import ROOT

PACKAGES = ROOT / ".venv/npm"
FOLDER = "/games/party/"
KEY = "smiltis:" + FOLDER
PATIENCE_MS = 90_000  # only ever used up by a failure

# The address bar's pop-ups would cost each new window a second of CPU. This list takes the place
# of Playwright's own, so it also names what would go to the network or get in a test's way.
_UNWANTED = """WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI
    AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose LensOverlay
    DialMediaRouteProvider HttpsFirstBalancedModeAutoEnable HttpsUpgrades MediaRouter Translate
    NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch""".split()
_FLAGS = ("--disable-quic", "--disable-features=" + ",".join(_UNWANTED))

UPRIGHT = {"viewport": {"width": 390, "height": 750}}  # few pixels are quick to draw
SIZES = {
    "upright": UPRIGHT | {"device_scale_factor": 3},
    "sideways": {"viewport": {"width": 844, "height": 390}, "device_scale_factor": 3},
    "odd": {"viewport": {"width": 412, "height": 839}, "device_scale_factor": 2.625},
    "small": {"viewport": {"width": 320, "height": 480}, "device_scale_factor": 2},
    "small-sideways": {"viewport": {"width": 568, "height": 280}, "device_scale_factor": 2},
    "tablet": {"viewport": {"width": 768, "height": 1024}, "device_scale_factor": 2},
    "desktop": {"viewport": {"width": 1366, "height": 720}, "has_touch": False, "is_mobile": False},
}

_GLASS = """() => {
  const { data } = document.getElementById("panel").getContext("2d").getImageData(0, 0, 128, 64);
  const glass = Array(1024).fill(0);
  for (let at = 0; at < 8192; at++)
    if (data[4 * at + 3]) glass[(at >> 10) * 128 + (at % 128)] |= 1 << ((at >> 7) % 8);
  return glass;
}"""
# Playwright keeps every page visible, so the page is told what a browser would tell it.
# test_tabs.py has tabs that are hidden in earnest.
_SHOW = """(hidden) => {
  const state = hidden ? "hidden" : "visible";
  Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
  while (installing && !["activated", "redundant"].includes(installing.state))
    await new Promise((done) => (installing.onstatechange = done));
  return installing?.state ?? "redundant";
}"""
_LOOK = """(look) => {
  const now = document.documentElement.dataset.look;
  if (look && now !== look) document.getElementById("look").click();
}"""
_FIND = """(name) => {
  const button = document.querySelector(`[data-press="${name}"], [data-pick="${name}"]`);
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""
# The gadget's seed is one random number. A tab's name is two, and must stay its own.
_SEEDED = """(seed) => {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array.length === 1 ? array.fill(seed) : random(array));
}"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BORN_HIDDEN = f"({_SHOW})(true)"


@functools.cache
def assets():
    return site.gather(PACKAGES)


def launch_options():
    program = os.environ.get("CHROMIUM") or next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not program:
        raise RuntimeError("Chromium is needed: put it on PATH, or name it in CHROMIUM.")
    return {"executable_path": shutil.which(program) or program, "args": list(_FLAGS)}


@contextlib.contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        yield browser


class _Handler(SimpleHTTPRequestHandler):
    """As plain as a host can be: it knows no media type for WebAssembly."""

    extensions_map = {".wasm": "application/octet-stream", ".mjs": "application/octet-stream"}

    def send_head(self):
        host = self.server.host
        if not host.revalidates:  # two versions may be written in one second
            del self.headers["If-Modified-Since"]
        if host.hangs_on and host.hangs_on in self.path:
            host.hangs_on = None
            host.hung.set()
            host.closed.wait()
            return None
        if host.falls_back and not os.path.exists(self.translate_path(self.path)):
            self.path = FOLDER + "index.html"
        return super().send_head()

    def copyfile(self, source, output):
        self.server.host.sent.append((self.path, os.fstat(source.fileno()).st_size))
        super().copyfile(source, output)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A page that reloads hangs up."""


class Host:
    def __init__(self, root):
        self.folder = root / FOLDER.strip("/")
        self.revalidates = False
        self.falls_back = False  # whether it answers for a missing file with index.html
        self.hangs_on = None  # the next request with this in its path is never answered
        self.hung, self.closed = threading.Event(), threading.Event()
        self.sent = []  # each file's path and length
        self.publish()
        (root / "blank.html").write_text("<link rel=icon href=data:,>")
        self._server = _Server(("127.0.0.1", 0), functools.partial(_Handler, directory=root))
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{FOLDER}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def publish(self, changes=None):
        """A file that is changed to None is left out."""
        files = assets() | (changes or {})
        site.write_site({name: data for name, data in files.items() if data}, self.folder)

    def rename_pack(self, code):
        """Publish a version in which this pack has another address."""
        old = next(name for name in assets() if name.startswith(f"packs/{code}-"))
        new = f"packs/{code}-0123456789ab.pack"
        listing = assets()["languages.js"].replace(old.encode(), new.encode())
        self.publish({old: None, new: assets()[old], "languages.js": listing})
        return new

    def asset(self, name):
        return f"{self.url}{next(self.folder.glob('app-*')).name}/{name}"

    def packs_sent(self):
        return re.findall(r"/packs/(\w+)-", " ".join(path for path, _ in self.sent))

    def close(self):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()


def new_context(browser, size=UPRIGHT, real_time=False, seed=1, **options):
    """Unless it is in real time, its clock moves only by `Phone.wait`.
    Unless the seed is None, it deals the same cards in every run."""
    defaults = {"has_touch": True, "is_mobile": True, "locale": "lv-LV"}
    context = browser.new_context(**defaults | size | options)
    context.set_default_timeout(PATIENCE_MS)
    if seed is not None:
        context.add_init_script(f"({_SEEDED})({seed})")
    if not real_time:
        context.clock.install(time=0)
        context.clock.pause_at(3600)
    return context


class Phone:
    """One tab. It changes to this look each time that the page has loaded."""

    def __init__(self, context, url, look="gadget"):
        self.context, self.url, self.look = context, url, look
        self.blank_url = url.replace(FOLDER, "/blank.html")
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))

    def open(self, stored=None, script=None):
        """`stored` is put in localStorage first, and `script` runs before each load."""
        if stored is not None:
            self.blank()
            item = stored if isinstance(stored, str) else json.dumps(stored)
            self.page.evaluate("([key, item]) => localStorage.setItem(key, item)", [KEY, item])
        if script:
            self.page.add_init_script(script)
        self.page.goto(self.url)
        return self.ready()

    def blank(self):
        """Go to an empty page of the same host."""
        self.page.goto(self.blank_url)
        return self

    def ready(self):
        self.page.wait_for_selector("body[data-screen]", state="attached")
        self.page.evaluate(_LOOK, self.look)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def until(self, condition):
        """It polls on the real clock, which `wait_for_function` may not have."""
        for _ in range(PATIENCE_MS // 50):
            if self.page.evaluate(condition):
                return self
            self.page.wait_for_timeout(50)
        raise AssertionError(f"never came true: {condition}")

    def until_kept(self):
        """Wait until the site is there for use offline."""
        return self.until("navigator.serviceWorker.controller?.state === 'activated'")

    def update(self):
        """Look for a new version. Gives its worker's fate: "activated" or "redundant"."""
        return self.page.evaluate(_UPDATE)

    def go_offline(self, host):
        self.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        host.close()
        self.context.set_offline(True)
        return self

    def choose(self, code):
        self.page.click("#language")
        self.page.click(f"#languages [lang={code}]")
        return self.until_fetched().wait(600)

    def until_fetched(self):
        return self.until("document.getElementById('cover').hidden")

    def kept_packs(self):
        return self.page.evaluate(
            "async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)",
            f"smiltis-packs {self.url}",
        )

    def box(self, button):
        element = f"document.querySelector('#keypad [data-button={button}]')"
        return self.page.evaluate(element + ".getBoundingClientRect().toJSON()")

    def middle(self, button):
        box = self.box(button)
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def press(self, buttons, ms=600):
        for button in buttons.split():
            self.page.touchscreen.tap(**self.middle(button))
            self.wait(ms)
        return self

    def find(self, name):
        """The middle of what the table view has for this button or tap."""
        return self.page.evaluate(_FIND, name)

    def tap(self, *names, ms=600):
        for name in names:
            self.page.touchscreen.tap(**self.find(name))
            self.wait(ms)
        return self

    def begin_turn(self):
        """Press `ok` on `ready`, and see the countdown out."""
        return self.press("ok").wait(3000)

    def wait(self, ms):
        self.context.clock.run_for(ms)
        return self

    def hide(self, hidden=True):
        self.page.evaluate(_SHOW, hidden)
        return self

    def stored(self, suffix=""):
        return self.page.evaluate("(key) => localStorage.getItem(key)", KEY + suffix)

    def download(self, path):
        with self.page.expect_download() as started:
            if self.page.is_visible("#download"):
                self.page.click("#download")
            else:
                for button in ("#help", "#report", "#guide form button"):
                    self.page.click(button)
        started.value.save_as(path)
        return path

    @property
    def version(self):
        return self.page.get_attribute("script[type=module]", "src")

    @property
    def screen(self):
        return self.page.get_attribute("body", "data-screen")

    @property
    def language(self):
        return self.page.get_attribute("#language-name", "lang")

    @property
    def glass(self):
        return bytes(self.page.evaluate(_GLASS))

    @property
    def described(self):
        return self.page.get_attribute("#panel", "aria-label")

    @property
    def announced(self):
        return self.page.text_content("#voice")

    @property
    def notice(self):
        return self.page.inner_text("#notice") if self.page.is_visible("#notice") else None

    @property
    def cover(self):
        return self.page.inner_text("#cover-text") if self.page.is_visible("#cover") else None
