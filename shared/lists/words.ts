// A game from a list is refereed like any other, with the list as its source of words.
import type { Game } from '../game/game.ts';
import { hasWords, languageOf } from '../game/language.ts';
import { isRefusal, type Refusal } from '../game/refusal.ts';
import { checkSecret, sizeOfSecret } from '../game/secret.ts';
import { rulesOf } from '../referee/deal.ts';
import { answerOf } from '../referee/hints.ts';
import type { Deal } from '../referee/requests.ts';
import type { WordSource } from '../words/lexicon.ts';
import { entriesOfLength, hasEntry } from './pool.ts';

/** Gives the list as it is now: it may have been edited or deleted since the game began. */
type LoadList = () => Promise<{ entries: string; isDictionary: boolean } | undefined>;

export function dealFromList(request: Deal, list: string, entry: string): Game | Refusal {
  const secret = checkSecret(request, entry);
  if (isRefusal(secret)) return secret;
  return { rules: { ...rulesOf(request, 'list', sizeOfSecret(request, secret)), list }, secret, moves: [] };
}

/** The words of a game from a list. Its secret stays among them, whatever becomes of the list. */
export function listWords(game: Game, usual: WordSource, loadList: LoadList): WordSource {
  const { language } = game.rules;
  return {
    async pool(rules, length) {
      const entries = entriesOfLength(
        { entries: (await loadList())?.entries ?? '', language },
        rules,
        length,
      );
      // The count must not wait for a dictionary that cannot be fetched.
      const { definition } = (await answerOf(game, usual).catch(() => undefined)) ?? {};
      const key = languageOf(rules).fold(game.secret);
      return [
        { text: game.secret, key, definition },
        ...entries.flatMap((text) => (text === key ? [] : { text })),
      ];
    },
    async accepts(word) {
      const list = await loadList();
      if (list && hasEntry({ entries: list.entries, language }, word)) return true;
      return !list?.isDictionary && (!hasWords(game.rules) || usual.accepts(word));
    },
  };
}
