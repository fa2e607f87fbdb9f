// Where the player was within a screen. It is kept with the entry in the browser's history, so that a reload
// or Back finds it, and a fresh visit to the same address does not.
import { route } from './route.ts';

export const placeOf = <T>(name: string): T | undefined => history.state?.[route.value + name];

export function keepPlace(name: string, value: unknown): void {
  history.replaceState({ ...history.state, [route.value + name]: value }, '');
}
