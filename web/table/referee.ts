// Chooses between the two referees. Screens never know which one answered.

import type { SealedGame } from '../../shared/api.ts';
import type { InLanguage } from '../../shared/game/language.ts';
import type { Action, Deal, NewGame } from '../../shared/referee/requests.ts';
import type { GameState } from '../storage/saved-game.ts';
import { askWorker, hungLately } from './ask-worker.ts';
import { Unanswered } from './holdup.ts';

/** A no, from either referee, in words for the player. */
export interface Refused {
  code: string;
  message: string;
}

/** Each throws when it cannot answer for now. */
export interface Referee {
  deal(deal: Deal): Promise<GameState | Refused>;
  answer(state: GameState, action: Action): Promise<GameState | Refused>;
}

interface Player {
  keepsPuzzles(): boolean;
  /** Secrets that should not come again yet. */
  playedLately(rules: InLanguage): Promise<string[]>;
}

type Device = typeof import('./device-referee.ts');

const device = (): Promise<Device> =>
  import('./device-referee.ts').catch(() =>
    Promise.reject(new Unanswered(navigator.onLine ? 'app' : 'offline')),
  );

/** The device's answer, or nothing if it lacks the code, the words or the puzzle. */
const tryDevice = <T>(ask: (referee: Device) => Promise<T>): Promise<T | undefined> =>
  device()
    .then(ask)
    .catch(() => undefined);

export function eitherReferee({ keepsPuzzles, playedLately }: Player): Referee {
  return {
    async deal(asked) {
      if (asked.secret !== undefined)
        return (await device()).dealOnDevice(asked) as Promise<GameState | Refused>;
      const isRandom = !asked.date && !asked.link;
      const request: NewGame = isRandom ? { ...asked, avoid: await playedLately(asked) } : asked;
      const onDevice = (): Promise<GameState | Refused | undefined> =>
        tryDevice((referee) => referee.dealOnDevice(request));
      const kept = (keepsPuzzles() || hungLately()) && (await onDevice());
      if (kept) return kept;
      try {
        const sealed = await askWorker<SealedGame>('games', 'game', request);
        if (isRandom && 'token' in sealed) tryDevice((referee) => referee.prepareTakeOver(sealed.game));
        return sealed;
      } catch (error) {
        return (await onDevice()) ?? Promise.reject(error);
      }
    },

    async answer(state, action) {
      if (!('token' in state)) return (await device()).playOnDevice(state, action);
      const { token, game } = state;
      const handOver = (): Promise<GameState | Refused | undefined> =>
        tryDevice(async (referee) => {
          const taken = await referee.takeOverOnDevice(game, await playedLately(game.rules));
          return taken && referee.playOnDevice(taken, action);
        });
      // A daily that was dealt before the device had fetched it needs no more requests once it has.
      const kept = keepsPuzzles() && game.rules.source === 'daily' && (await handOver());
      if (kept) return kept;
      try {
        const reply = await ('guess' in action
          ? askWorker<SealedGame>('guesses', 'game', { token, guess: action.guess }, game.rules)
          : askWorker<SealedGame>('moves', 'game', { token, move: action }));
        const keysChanged = 'code' in reply && reply.code === 'bad-token';
        return (keysChanged && (await handOver())) || reply;
      } catch (error) {
        return (await handOver()) ?? Promise.reject(error);
      }
    },
  };
}
