// A few quiet sounds, synthesised, and the vibration.

// Each note is [hertz, seconds from the start].
const TUNES = {
  show: [[392, 0], [523, 0.06]],
  scout: [[294, 0]],
  turn: [[784, 0.25]],
  end: [[523, 0.2], [659, 0.32], [784, 0.44], [1047, 0.56]],
};
const VOLUME = 0.05;
const RING = 0.22; // seconds
let audio;

// Browsers allow neither before the player has touched the page.
const allowed = () => navigator.userActivation?.hasBeenActive ?? true;

function play(name) {
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  for (const [frequency, delay] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008);
    fade.gain.exponentialRampToValueAtTime(0.0001, start + RING);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING);
  }
}

export function sound(name) {
  // After the paint: opening the audio device can take longer than a frame.
  if (allowed()) requestAnimationFrame(() => setTimeout(play, 0, name));
}

export function vibrate() {
  if (allowed()) navigator.vibrate?.(30);
}
