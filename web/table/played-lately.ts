import { wordsOf } from '../../shared/game/boards.ts';
import { type InLanguage, languageCodeOf } from '../../shared/game/language.ts';
import { MAX_AVOIDED } from '../../shared/referee/requests.ts';
import { lastFinished } from '../storage/games.ts';
import { boardOfState, type GameState, type SavedGame } from '../storage/saved-game.ts';

/** The answers of the last random games in a language, the latest first. `open` holds those that the log may lack. */
export async function playedLately(open: SavedGame[], asked: InLanguage): Promise<string[]> {
  const unsaved = open.filter(({ finished }) => finished).reverse();
  const games = [...unsaved, ...(await lastFinished(MAX_AVOIDED).catch(() => []))].slice(0, MAX_AVOIDED);
  return games
    .map(({ state }) => boardOfState(state as GameState))
    .filter(({ rules }) => languageCodeOf(rules) === languageCodeOf(asked))
    .flatMap(({ rules, answer }) => (rules.source === 'random' && answer ? wordsOf(rules, answer) : []))
    .slice(0, MAX_AVOIDED);
}
