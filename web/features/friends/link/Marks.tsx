import type { JSX } from 'preact';
import './round.css';

/** A mark for each puzzle: full if solved, hollow if missed. The heading and the summary say the same in words. */
export function Marks({ results, count }: { results: { won: boolean }[]; count: number }): JSX.Element {
  return (
    <span class="round-marks" aria-hidden="true">
      {Array.from({ length: count }, (_, at) => (
        <i key={at} class={results[at] && (results[at].won ? 'won' : 'lost')} />
      ))}
    </span>
  );
}
