import type { JSX } from 'preact';
import type { Line } from './take-text.ts';
import './lines.css';

/** What became of hand-ins. It is always there, so that a screen reader hears it change. */
export function Lines({ lines }: { lines: readonly Line[] }): JSX.Element {
  return (
    <div class="receipts" role="status">
      {lines.map(({ text, tone }) => (
        <p key={text} data-tone={tone}>
          {text}
        </p>
      ))}
    </div>
  );
}
