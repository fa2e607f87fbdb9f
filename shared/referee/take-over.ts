import type { Board, MultiBoard } from '../game/board.ts';
import { isMultiBoard, partsOf } from '../game/boards.ts';
import { type Game, hintsOf, type Move } from '../game/game.ts';
import { maskOf } from '../words/grammar.ts';
import type { Answer, WordSource } from '../words/lexicon.ts';
import { candidatesOf } from './candidates.ts';
import { drawSecret, freshFirst } from './draw.ts';
import { matched } from './matching.ts';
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
  const answers = await (isMultiBoard(board)
    ? standIns(board, words, random, avoid)
    : standIn(board, words, random, avoid));
  if (!answers) return undefined;
  const reworded = (move: Move): Move =>
    'text' in move
      ? { ...move, text: maskOf(rules)(answers[(move.board ?? 1) - 1] as Answer) ?? move.text }
      : move;
  return { rules, secret: answers.map(({ text }) => text).join(' '), moves: moves.map(reworded) };
}

async function fittingAnswers(board: Board, words: WordSource): Promise<readonly Answer[]> {
  const told = hintsOf(board.moves).find((hint) => hint.hint === 'definition');
  const fitting = await candidatesOf(board, words);
  return told ? closestTo(told.text, fitting, board.rules) : fitting;
}

async function standIn(
  board: Board,
  words: WordSource,
  random: Random,
  avoid?: readonly string[],
): Promise<Answer[] | undefined> {
  const fitting = await fittingAnswers(board, words);
  const secret = drawSecret(fitting, board.rules, random, avoid);
  const answer = fitting.find(({ text }) => text === secret);
  return answer && [answer];
}

/** A different one for each board. A solved board keeps its word, which no other can fit. */
async function standIns(
  board: MultiBoard,
  words: WordSource,
  random: Random,
  avoid?: readonly string[],
): Promise<Answer[] | undefined> {
  const choices = await Promise.all(
    partsOf(board).map(async (part) => {
      const fitting = await fittingAnswers(part, words);
      if (part.answer) return [fitting.find(({ text }) => text === part.answer) ?? { text: part.answer }];
      return freshFirst(fitting, random, avoid, board.boards.length);
    }),
  );
  return matched(choices, ({ text }) => text);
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
