// Plays what the firmware puts on the buzzer's pin.

const LEAD_S = 0.025; // tones are reported a little late, and must keep their lengths
const LOUDEST = 0.4;
const FULL_DUTY = 65535;
const LINGER_MS = 3000; // running audio costs CPU, even when it is silent

/** @type {{audio: AudioContext, wave: OscillatorNode, volume: GainNode} | null} */
let parts = null;
let offset = 0; // from the gadget's seconds to the audio's
let lastChange = -Infinity;
let timer = 0;
let inTurn = false;

function restSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => inTurn || parts?.audio.suspend(), LINGER_MS);
}

/** A browser starts sound only from a gesture, so call this in each. */
export function wake() {
  // After a call, an iPhone's audio may stay interrupted for good. So it is made anew.
  if (parts && ["interrupted", "closed"].includes(parts.audio.state)) {
    parts.audio.close().catch(() => {});
    parts = null;
    lastChange = -Infinity;
  }
  if (!parts) {
    if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    // Any other type is mute on an iPhone that is set to silent.
    const { audioSession } = /** @type {any} */ (navigator);
    if (audioSession) audioSession.type = "playback";
    const audio = new AudioContext();
    const wave = new OscillatorNode(audio, { type: "square" });
    const volume = new GainNode(audio, { gain: 0 });
    wave.connect(volume).connect(audio.destination);
    wave.start();
    parts = { audio, wave, volume };
  }
  if (parts.audio.state !== "running") parts.audio.resume().catch(() => {});
  restSoon();
}

/** @param {GadgetReport} report */
export function sound({ tones, screen }) {
  if (inTurn !== (screen === "turn")) restSoon();
  inTurn = screen === "turn";
  if (tones.length) wake();
  if (!parts) return;
  const now = parts.audio.currentTime;
  for (const [ms, hertz, duty] of tones) {
    const late = ms / 1000 + offset - now;
    if (late < 0 || late > 4 * LEAD_S) offset = now + LEAD_S - ms / 1000;
    lastChange = Math.max(ms / 1000 + offset, lastChange + 0.001);
    // As the piezo's two pins make it: see the firmware's device/buzzer.py.
    const loudness = Math.sin((Math.PI * duty) / FULL_DUTY) ** 2;
    if (hertz) parts.wave.frequency.setValueAtTime(hertz, lastChange);
    parts.volume.gain.setTargetAtTime(LOUDEST * loudness, lastChange, 0.0005);
  }
}

/** For when the gadget stops, perhaps in mid-note. */
export function silence() {
  inTurn = false;
  lastChange = -Infinity;
  parts?.volume.gain.cancelScheduledValues(0).setValueAtTime(0, 0);
  restSoon();
}
