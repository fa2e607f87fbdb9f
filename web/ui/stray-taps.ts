// The second half of a double tap is meant for what the first half hit. If that has gone, it does nothing.

/** The usual limits of a double tap. */
const WITHIN_MS = 400;
const WITHIN_PX = 24;

export function ignoreStrayTaps(): void {
  let last: { click: MouseEvent; control: Element } | undefined;
  let isSecond = false;

  function judge({ clientX, clientY, timeStamp }: PointerEvent): void {
    const { click } = last ?? {};
    isSecond =
      click !== undefined &&
      timeStamp - click.timeStamp < WITHIN_MS &&
      Math.hypot(clientX - click.clientX, clientY - click.clientY) < WITHIN_PX;
  }

  function guard(event: MouseEvent): void {
    // A detail of 0 is a key or a screen reader.
    if (event.detail === 0) return;
    // Looked at only now, since the screen can change while the finger is down.
    const isStray =
      isSecond &&
      last &&
      controlOf(document.elementFromPoint(last.click.clientX, last.click.clientY)) !== last.control;
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.type !== 'click') return;
    const control = isStray ? last?.control : controlOf(event.target as Element);
    last = control && { click: event, control };
  }

  addEventListener('pointerdown', judge, true);
  addEventListener('mousedown', guard, true);
  addEventListener('click', guard, true);
}

const controlOf = (element: Element | null): Element | undefined =>
  element?.closest('a, button, label, summary') ?? element ?? undefined;
