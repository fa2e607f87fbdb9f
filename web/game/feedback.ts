// Optional sound and vibration for the game on the screen.
import { type Board, byKind } from '../../shared/game/board.ts';
import { isHit } from '../../shared/game/hangman.ts';
import { boardOfState } from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';
import type { Table } from '../table/table.ts';
import { openTable } from './use-table.ts';

/** Notes in hertz; vibration as milliseconds on and off. */
const CUES = {
  hit: { notes: [523, 659], buzz: [15] },
  miss: { notes: [220], buzz: [60] },
  won: { notes: [523, 659, 784, 1047], buzz: [30, 60, 30, 60, 90] },
  lost: { notes: [330, 277, 220], buzz: [200] },
};
const NOTE_SECONDS = 0.11;

let audio: AudioContext | undefined;

function sound(notes: number[]): void {
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

function cueFor(board: Board): keyof typeof CUES {
  if (board.status !== 'playing') return board.status;
  const isRight = byKind(board, {
    word: ({ guesses }) => guesses.at(-1)?.marks.some((mark) => mark !== 'absent'),
    boards: ({ boards, guesses }) =>
      boards.some((each) => each.solved && each.guesses.length === guesses.length),
    hangman: ({ guesses }) => guesses.slice(-1).some(isHit),
  });
  return isRight ? 'hit' : 'miss';
}

let unfollow: (() => void) | undefined;

function follow(table: Table | undefined): void {
  unfollow?.();
  const progress = (): Board | undefined => table?.saved.value.state && boardOfState(table.saved.value.state);
  let before = progress();
  unfollow = table?.saved.subscribe(() => {
    const now = progress();
    const moved =
      before && now && (now.guesses.length > before.guesses.length || now.status !== before.status);
    before = now;
    if (!moved || document.hidden) return;
    const { notes, buzz } = CUES[cueFor(now)];
    if (settings.value.sound) sound(notes);
    if (settings.value.vibration) navigator.vibrate?.(buzz);
  });
}

export function startFeedback(): void {
  follow(openTable.value);
  openTable.subscribe(follow);
}
