import { MARK_NAMES, WORD_TEXT } from '#text/first.ts';
import type { WordBoard } from '../../../shared/game/board.ts';
import type { InLanguage } from '../../../shared/game/language.ts';
import type { MarkedGuess } from '../../../shared/game/marks.ts';
import { settings } from '../../storage/settings.ts';
import type { Narrator } from '../narration.ts';
import { shownLanguage } from '../shown-language.ts';

export function spokenMarks({ text, marks }: MarkedGuess, rules: InLanguage): string {
  const letters = shownLanguage(rules).capitals(text);
  return `${text}: ${marks.map((mark, at) => `${letters[at]} ${MARK_NAMES[mark]}`).join(', ')}.`;
}

export const wordNarrator: Narrator<WordBoard> = {
  howToPlay: ({ length, rules }) => WORD_TEXT.howToPlay(length, rules.budget),

  reply({ guesses, remaining, rules }) {
    const guess = guesses.at(-1) as MarkedGuess;
    const { text, marks } = guess;
    const spoken = spokenMarks(guess, rules);
    const left = `${WORD_TEXT.left(remaining)}.`;
    const twice = [...text].find((letter, at) => marks[at] !== marks[text.indexOf(letter)]);
    if (!twice || settings.value.knowsRepeats) return { text: left, spoken };
    return {
      text: WORD_TEXT.repeats(shownLanguage(rules).capitals(twice)),
      spoken: `${spoken} ${left}`,
      tone: 'tip',
    };
  },

  ending: ({ status, rules }, answer) =>
    status === 'won' ? WORD_TEXT.won : WORD_TEXT.lost(shownLanguage(rules).capitals(answer)),
};
