/** The sounds of the table. */

import { runningContext } from './context';
import { pitch } from './melody';
import { mix, pluck, strike, toBuffer } from './synthesis';

function wood(force: number, size = 1): Float32Array {
  return strike(
    [
      [210 / size, 0.25 * force, 0.028],
      [640 / size, 0.35 * force, 0.016],
      [1180 / size, 0.25 * force, 0.009],
      [2350 / size, 0.12 * force, 0.005],
    ],
    0.2 * force,
  );
}

function stone(): Float32Array {
  return strike(
    [
      [380, 0.2, 0.02],
      [1750, 0.25, 0.008],
      [3100, 0.2, 0.006],
      [4900, 0.1, 0.004],
    ],
    0.2,
  );
}

function bell(hertz: number, fadeSeconds: number): Float32Array {
  return strike([
    [hertz, 0.25, fadeSeconds],
    [hertz * 2.76, 0.07, fadeSeconds / 3],
  ]);
}

function run(degrees: number[], gapSeconds: number): Float32Array {
  return mix(...degrees.map((degree, i) => [i * gapSeconds, pluck(pitch(degree), 0.2)] as const));
}

/** How each sound is made. */
export const SOUNDS = {
  wood: () => wood(0.8),
  stone,
  capture: () => mix([0, wood(0.6, 0.7)], [0.055, wood(0.85, 1.15)]),
  check: () => mix([0, wood(0.75)], [0.07, bell(pitch(8), 0.12)], [0.19, bell(pitch(10), 0.18)]),
  takeback: () => run([5, 3], 0.11),
  low_time: () => bell(pitch(10), 0.045),
  end: () => run([0, 2, 3, 5], 0.13),
  win: () => run([0, 2, 3, 5, 7, 8, 10], 0.1),
  offer: () => mix([0, bell(pitch(5), 0.14)], [0.14, bell(pitch(7), 0.2)]),
  refused: () => mix([0, wood(0.45, 1.9)], [0.11, wood(0.4, 2.2)]),
};

export type SoundName = keyof typeof SOUNDS;

const buffers = new Map<SoundName, AudioBuffer>();

/** Plays a sound at a volume from 0 to 1. */
export function playSound(name: SoundName, volume: number): void {
  const context = volume > 0 ? runningContext() : null;
  if (!context) return;
  const buffer = buffers.get(name);
  if (!buffer) {
    // A sound is made at its first use, and must not hold up the drawing of the move that it marks.
    setTimeout(() => {
      buffers.set(name, toBuffer(context, SOUNDS[name]()));
      playSound(name, volume);
    });
    return;
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: Math.min(volume, 1) })).connect(context.destination);
  source.start();
}
