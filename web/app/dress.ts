import type { Settings } from '../storage/settings.ts';

/** Puts the settings that are a matter of style where the style sheets can see them. */
export function dress({ theme, highContrast, largeKeys }: Settings): void {
  const page = document.documentElement;
  page.dataset.theme = theme;
  page.classList.toggle('high-contrast', highContrast);
  page.classList.toggle('large-keys', largeKeys);
}
