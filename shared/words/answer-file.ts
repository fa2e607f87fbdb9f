// The app's file of answers has a column for each field. Gzip makes it a fifth smaller than a list of objects.
import { LEVELS, type Level } from '../game/modes.ts';
import type { Answer } from './lexicon.ts';

export type GradedAnswer = Answer & Required<Pick<Answer, 'levels'>>;

/** What an answer lacks is empty. Its levels are a digit each. */
type Columns = Record<'text' | 'key' | 'definition', string[]> & Record<'word' | 'hangman', string>;

export function packAnswers(answers: readonly GradedAnswer[]): string {
  return JSON.stringify({
    text: answers.map(({ text }) => text),
    key: answers.map(({ key = '' }) => key),
    definition: answers.map(({ definition = '' }) => definition),
    word: answers.map(({ levels }) => LEVELS.indexOf(levels.word)).join(''),
    hangman: answers.map(({ levels }) => LEVELS.indexOf(levels.hangman)).join(''),
  } satisfies Columns);
}

export function unpackAnswers(packed: string): Answer[] {
  const columns: Columns = JSON.parse(packed);
  const levelOf = (digit: string | undefined): Level => LEVELS[Number(digit)] as Level;
  return columns.text.map((text, at) => ({
    text,
    key: columns.key[at] || undefined,
    definition: columns.definition[at] || undefined,
    levels: { word: levelOf(columns.word[at]), hangman: levelOf(columns.hangman[at]) },
  }));
}
