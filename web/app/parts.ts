import { lazy } from '../ui/lazy.tsx';

export const Ending = lazy(async () => (await import('./WholeEnding.tsx')).WholeEnding);

export const Notice = lazy(async () => (await import('./Notice.tsx')).Notice);
