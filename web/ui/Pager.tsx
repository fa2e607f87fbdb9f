import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './Icon.tsx';
import './pager.css';

interface PagerProps {
  /** From 0. */
  at: number;
  count: number;
  back: string;
  forward: string;
  onChange(at: number): void;
  /** Says which page this is. */
  children: ComponentChildren;
}

export function Pager({ at, count, back, forward, onChange, children }: PagerProps): JSX.Element {
  // A disabled button would drop the focus as the last page is reached.
  const step = (label: string, to: number): JSX.Element => {
    const exists = to >= 0 && to < count;
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && onChange(to)}
      >
        <Icon name="down" />
      </button>
    );
  };
  return (
    <div class="pager">
      {step(back, at - 1)}
      {children}
      {step(forward, at + 1)}
    </div>
  );
}
