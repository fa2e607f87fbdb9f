import type { Game } from '../../../shared/game/game.ts';
import type { Reports, Request } from './review.worker.ts';

/** Sets a worker to work on a finished game. Gives the function that ends it. */
export function askCoach<Wanted extends keyof Reports>(
  wanted: Wanted,
  game: Game,
  onReport: (report: Reports[Wanted]) => void,
  onFailure: () => void,
): () => void {
  const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Reports[Wanted]>) => onReport(data);
  worker.onerror = onFailure;
  worker.postMessage({ wanted, game } satisfies Request);
  return () => worker.terminate();
}
