import type { ComponentChildren, JSX } from 'preact';
import './friends.css';

export function Form({ submit, children }: { submit(): void; children: ComponentChildren }): JSX.Element {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      {children}
    </form>
  );
}
