/** From worst to best, so a mark's index is its rank. */
export const MARKS = ['absent', 'present', 'correct'] as const;
export type Mark = (typeof MARKS)[number];

export interface MarkedGuess {
  text: string;
  marks: Mark[];
}

/**
 * A guess's marks as one number, in base 3 with the first letter lowest. Correct letters are matched
 * first; then, left to right, each spare copy in the answer marks one letter present.
 */
export function markCode(guess: string, answer: string): number {
  let correct = 0;
  for (let at = 0; at < guess.length; at++)
    if (guess.charCodeAt(at) === answer.charCodeAt(at)) correct |= 1 << at;

  let taken = correct;
  let code = 0;
  for (let at = 0, place = 1; at < guess.length; at++, place *= 3) {
    if (correct & (1 << at)) {
      code += 2 * place;
      continue;
    }
    const letter = guess.charCodeAt(at);
    let copy = 0;
    while (copy < answer.length && (answer.charCodeAt(copy) !== letter || taken & (1 << copy))) copy++;
    if (copy === answer.length) continue;
    taken |= 1 << copy;
    code += place;
  }
  return code;
}

export function markGuess(guess: string, answer: string): Mark[] {
  const marks: Mark[] = Array(guess.length);
  for (let at = 0, code = markCode(guess, answer); at < guess.length; code = (code / 3) | 0)
    marks[at++] = MARKS[code % 3] as Mark;
  return marks;
}

/** The best mark that each guessed letter has had. */
export function keyMarks(guesses: readonly MarkedGuess[]): Record<string, Mark> {
  const best: Record<string, Mark> = {};
  for (const { text, marks } of guesses) {
    marks.forEach((mark, at) => {
      const letter = text.charAt(at);
      if (MARKS.indexOf(mark) >= MARKS.indexOf(best[letter] ?? 'absent')) best[letter] = mark;
    });
  }
  return best;
}
