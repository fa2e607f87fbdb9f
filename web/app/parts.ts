import { isEmbedded } from '../lib/embedded.ts';
import { lazy } from '../ui/lazy.tsx';

export const Ending = lazy(async () =>
  isEmbedded
    ? (await import('./embed/framed-parts.tsx')).FramedEnding
    : (await import('./WholeEnding.tsx')).WholeEnding,
);

export const Foot = isEmbedded && lazy(async () => (await import('./embed/framed-parts.tsx')).FramedFoot);

export const Notice = lazy(async () => (await import('./Notice.tsx')).Notice);
