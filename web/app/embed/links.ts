import { linkTo } from '../../lib/addresses.ts';

const GAME = /^#\/(daily|c)\//;

function steer(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  if (!link) return;
  const href = link.getAttribute('href') ?? '';
  if (GAME.test(href)) {
    if (event.type !== 'click') return;
    event.preventDefault();
    // A frame shares its host's history, and Back is the host's.
    location.replace(href);
  } else Object.assign(link, { href: href.startsWith('#') ? linkTo(href) : href, target: '_blank' });
}

/** A link to another puzzle stays in the frame. Any other opens the real site in a new tab. */
export function steerLinks(): void {
  for (const type of ['click', 'auxclick', 'contextmenu'] as const) document.addEventListener(type, steer);
}
