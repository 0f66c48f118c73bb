// Every sound is synthesised: a few enveloped tones, and filtered noise.
/** @import { ById } from "./types.js" */

/** Each voice: wave, start (s), length (s), pitch (Hz), loudness, and the pitch that it slides to. @type {ById<[string, ...number[]][]>} */
const SOUNDS = {
  die: [
    ["noise", 0, 0.04, 2400, 1],
    ["triangle", 0, 0.06, 420, 0.4, 190],
    ["noise", 0.045, 0.03, 3300, 0.6],
  ],
  good: [
    ["triangle", 0, 0.3, 523, 0.3],
    ["triangle", 0.09, 0.3, 659, 0.3],
    ["triangle", 0.18, 0.7, 784, 0.3],
  ],
  mixed: [
    ["triangle", 0, 0.3, 440, 0.3],
    ["triangle", 0.13, 0.55, 494, 0.3],
  ],
  bad: [
    ["sawtooth", 0, 0.3, 156, 0.14],
    ["sawtooth", 0.16, 0.7, 110, 0.16, 98],
  ],
  asked: [
    ["triangle", 0, 0.25, 880, 0.6],
    ["triangle", 0.18, 0.6, 1175, 0.6],
  ],
  neutral: [["sine", 0, 0.3, 587, 0.25]],
  critical: [
    ["triangle", 0, 0.25, 523, 0.3],
    ["triangle", 0.08, 0.25, 784, 0.3],
    ["triangle", 0.16, 1.2, 1047, 0.3],
    ["sine", 0.16, 1.2, 1319, 0.18],
  ],
  match: [
    ["sine", 0, 1.2, 440, 0.3],
    ["sine", 0.2, 1.2, 622, 0.25],
  ],
  burn: [
    ["noise", 0, 0.9, 300, 1, 3000],
    ["sine", 0, 1, 90, 0.4, 220],
  ],
  blow: [
    ["noise", 0, 0.18, 500, 1],
    ["sine", 0, 0.35, 140, 0.7, 40],
  ],
  heal: [
    ["sine", 0, 0.6, 392, 0.25, 587],
    ["sine", 0.15, 0.7, 784, 0.14],
  ],
  down: [
    ["sine", 0, 0.2, 70, 0.8],
    ["sine", 0.25, 0.3, 58, 0.7],
    ["sine", 0.9, 1.6, 880, 0.1],
  ],
  death: [
    ["sine", 0, 2.8, 82, 0.5],
    ["triangle", 0, 2.4, 165, 0.2],
    ["sine", 0, 2, 392, 0.12],
  ],
  revival: [
    ["sine", 0, 0.25, 70, 0.7],
    ["triangle", 0.3, 1.2, 262, 0.3, 784],
  ],
  tick: [
    ["noise", 0, 0.03, 3000, 0.9],
    ["square", 0.1, 0.04, 740, 0.08],
  ],
  filled: [
    ["triangle", 0, 1.8, 220, 0.4],
    ["sine", 0, 1.6, 622, 0.2],
    ["noise", 0, 0.3, 900, 0.5],
  ],
  title: [
    ["noise", 0, 0.7, 300, 0.4, 2400],
    ["sine", 0, 1.2, 110, 0.3],
  ],
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer} */
let noise;

/** @param {string} name @param {number} volume */
export function play(name, volume) {
  if (!audio) {
    audio = new AudioContext();
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
  }
  if (audio.state !== "running") audio.resume();
  const detune = name === "die" ? 0.85 + Math.random() * 0.3 : 1;
  for (const [wave, start, length, pitch, loudness, slide = pitch] of SOUNDS[name] ?? []) {
    const at = audio.currentTime + start;
    const gain = new GainNode(audio, { gain: 0 });
    const tuned =
      wave === "noise"
        ? new BiquadFilterNode(audio, { type: "bandpass", Q: 1.4 })
        : new OscillatorNode(audio, { type: /** @type {OscillatorType} */ (wave) });
    const source = "start" in tuned ? tuned : new AudioBufferSourceNode(audio, { buffer: noise });
    if (source !== tuned) source.connect(tuned);
    tuned.connect(gain).connect(audio.destination);
    tuned.frequency.setValueAtTime(pitch * detune, at).exponentialRampToValueAtTime(slide * detune, at + length);
    gain.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness * volume * 0.8 + 0.001, at + 0.004);
    gain.gain.exponentialRampToValueAtTime(0.001, at + length);
    source.start(at);
    source.stop(at + length);
  }
}
