import { lazy } from '../ui/lazy.tsx';

export const Ending = lazy(async () => (await import('./WholeEnding.tsx')).WholeEnding);
export const RandomScreen = lazy(
  async () => (await import('../features/play/RandomScreen.tsx')).RandomScreen,
);
