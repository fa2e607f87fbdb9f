// A frame that calls `focus` takes the keyboard from its host, and `scrollIntoView` scrolls the host too.
// Both are tamed here, once, so that no screen has to know where it is shown.

/** Scrolls this document's own boxes, by as little as shows the element. */
function reveal(this: Element): void {
  for (let box = this.parentElement; box; box = box.parentElement) {
    const [inner, outer] = [this.getBoundingClientRect(), box.getBoundingClientRect()];
    const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(box);
    const above = inner.top - outer.top - (Number.parseFloat(scrollPaddingTop) || 0);
    const below = inner.bottom - outer.bottom + (Number.parseFloat(scrollPaddingBottom) || 0);
    box.scrollTop += Math.min(above, Math.max(below, 0));
  }
}

export function mindTheHost(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (!document.hasFocus()) return;
    focus.call(this, { preventScroll: true });
    if (!options?.preventScroll) this.scrollIntoView();
  };
  Element.prototype.scrollIntoView = reveal;
  // The keys on screen take no focus, yet whoever presses one means to play.
  addEventListener('click', () => window.focus(), true);
}
