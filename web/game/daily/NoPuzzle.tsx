import type { ComponentChildren, JSX } from 'preact';
import { useTitle } from '../../ui/use-title.ts';
import '../../ui/page.css';
import './own-daily.css';

interface NoPuzzleProps {
  title: string;
  /** Why there is none. */
  line: string;
  children?: ComponentChildren;
}

/** Stands where an own daily's board would. */
export function NoPuzzle({ title, line, children }: NoPuzzleProps): JSX.Element {
  useTitle(title);
  return (
    <div class="no-puzzle">
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <path d="M7 10c11-1 23-1 34 0 1 10 1 21 0 31-11 1-23 1-34 0-1-10-1-21 0-31m0 8h34M16 6v7m16-7v7" />
        <path class="accent" d="M20 26c0-5 9-5 8 0 0 3-4 2-4 6m0 4v.1" />
      </svg>
      <h1>{title}</h1>
      <p role="status">{line}</p>
      {children}
    </div>
  );
}
