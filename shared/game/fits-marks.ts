import { MARKS, type MarkedGuess, markCode } from './marks.ts';

/** The test of whether a word, were it the answer, would have given this guess its marks. */
export function fitsMarks({ text, marks }: MarkedGuess): (word: string) => boolean {
  const code = marks.reduceRight((sum, mark) => sum * 3 + MARKS.indexOf(mark), 0);
  return (word) => markCode(text, word) === code;
}
