import type { Board } from '../game/board.ts';
import { type Game, hintsOf, type Move } from '../game/game.ts';
import { maskOf } from '../words/grammar.ts';
import type { Answer, WordSource } from '../words/lexicon.ts';
import { candidatesOf } from './candidates.ts';
import { drawSecret } from './draw.ts';
import type { Random } from './random.ts';

/**
 * Carries on a random game whose secret is out of reach, with one that gives the same board. If a definition
 * was reworded after it was given as a hint, the hint takes the new secret's wording, so that it stays true.
 */
export async function takeOver(
  board: Board,
  words: WordSource,
  random: Random,
  avoid?: readonly string[],
): Promise<Game | undefined> {
  const { rules, moves } = board;
  const told = hintsOf(moves).find((hint) => hint.hint === 'definition');
  const fitting = await candidatesOf(board, words);
  const secret = drawSecret(told ? closestTo(told.text, fitting, rules) : fitting, rules, random, avoid);
  const answer = fitting.find(({ text }) => text === secret);
  if (!answer) return undefined;
  const reworded = (move: Move): Move =>
    move === told ? { ...told, text: maskOf(rules)(answer) ?? told.text } : move;
  return { rules, secret: answer.text, moves: moves.map(reworded) };
}

const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(/\p{L}+/gu));

/** The answers with this very hint or, failing that, those whose definitions share the rarest of its words. */
function closestTo(hint: string, answers: readonly Answer[], rules: Game['rules']): Answer[] {
  const wanted = [...wordsIn(hint)];
  const entries = answers.map((answer) => ({ answer, words: wordsIn(answer.definition ?? ''), likeness: 0 }));
  for (const word of wanted) {
    const having = entries.filter(({ words }) => words.has(word));
    for (const entry of having) entry.likeness += 1 / having.length;
  }
  const most = Math.max(...entries.map(({ likeness }) => likeness));
  const closest = entries.filter(({ likeness }) => likeness === most).map(({ answer }) => answer);
  const exact = closest.filter((answer) => maskOf(rules)(answer) === hint);
  return exact.length > 0 ? exact : closest;
}
