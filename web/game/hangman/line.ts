import type { HangmanBoard } from '../../../shared/game/board.ts';
import { BLANK, inCase } from '../../../shared/game/hangman.ts';
import { languageOf } from '../../../shared/game/language.ts';

/** What the line shows. Once a game in small letters is over, `ß` and `œ` are no longer two tiles: it teaches spelling. */
export function lineOf({ rules, mask, answer }: HangmanBoard): {
  mask: string;
  revealed: string | undefined;
} {
  if (!answer) return { mask, revealed: undefined };
  const { tilesOf } = languageOf(rules);
  if (!rules.smallLetters) return { mask, revealed: inCase(rules, tilesOf(answer)) };
  const revealed = inCase(rules, answer);
  const tiles = [...mask];
  const joined = [...revealed].map((character) => {
    const own = tiles.splice(0, [...tilesOf(character)].length);
    return own.includes(BLANK) ? BLANK : own.length > 1 ? character : own[0];
  });
  return { mask: joined.join(''), revealed };
}
