import { Cell } from './cell.ts';

const read = (): string => location.hash.replace(/^#\/?/, '');

/** The address after `#/`. It lives in the fragment, which a browser never sends to the server. */
export const route = new Cell(read());

addEventListener('hashchange', () => {
  route.value = read();
});

export function go(path: string): void {
  location.hash = `/${path}`;
}

/** What every screen is given: the parts of the address after its own name. */
export interface ScreenProps {
  path: string[];
}
