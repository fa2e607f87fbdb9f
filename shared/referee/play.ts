import { type Board, boardOf, difficultyOf } from '../game/board.ts';
import { gamesOf, isMultiBoard, wordsOf } from '../game/boards.ts';
import { type Game, withMove } from '../game/game.ts';
import { updateGuess } from '../game/guess.ts';
import { kindOf } from '../game/kinds.ts';
import { languageOf } from '../game/language.ts';
import { DIFFICULTIES } from '../game/modes.ts';
import { isRefusal, type Refusal } from '../game/refusal.ts';
import { tidy } from '../game/tidy.ts';
import type { WordSource } from '../words/lexicon.ts';
import { evilSecret } from './evil.ts';
import { answerOf, hintFor, hintForBoard } from './hints.ts';
import type { Action } from './requests.ts';

/** Answers one action. Both referees run this. */
export const play = (game: Game, action: Action, words: WordSource): Promise<Game | Refusal> =>
  'guess' in action ? playGuess(game, action.guess, words) : playOther(game, action, words);

async function playOther(
  game: Game,
  action: Exclude<Action, { guess: string }>,
  words: WordSource,
): Promise<Game | Refusal> {
  const board = boardOf(game);
  if (board.status !== 'playing') return { code: 'game-over' };
  if ('hint' in action) {
    if (game.rules.noHints) return { code: 'no-hints' };
    if (action.board && !isMultiBoard(board)) return { code: 'bad-option', option: 'board' };
    const hint = await (isMultiBoard(board)
      ? hintForBoard(game, board, action.hint, words, action.board)
      : hintFor(game, board, action.hint, words));
    return isRefusal(hint) ? hint : withMove(game, hint);
  }
  if ('giveUp' in action)
    return game.rules.noGivingUp ? { code: 'no-giving-up' } : withMove(game, { giveUp: true });
  const lower = DIFFICULTIES.indexOf(action.difficulty) < DIFFICULTIES.indexOf(difficultyOf(game));
  return lower ? withMove(game, { difficulty: action.difficulty }) : { code: 'cannot-raise' };
}

async function playGuess(game: Game, typed: string, words: WordSource): Promise<Game | Refusal> {
  const next = updateGuess(game, typed, await passesForWord(game, typed, words));
  if (game.rules.evil && !isRefusal(next)) next.secret = await evilSecret(next, words);
  return next;
}

function passesForWord(
  { rules, secret }: Game,
  typed: string,
  words: WordSource,
): boolean | Promise<boolean> {
  if (!kindOf(rules).guessesWords || rules.anyLetters || rules.anyGuess) return true;
  const { fold } = languageOf(rules);
  const [word, keys] = [fold(tidy(typed)), wordsOf(rules, secret).map(fold)];
  // The secret itself always passes, even if it has left the word list since the game began.
  return keys.includes(word) || (word.length === keys[0]?.length && words.accepts(word));
}

/** The board, with each answer's definition once the game is over. */
export async function show(game: Game, words: WordSource): Promise<Board> {
  const board = boardOf(game);
  if (board.status === 'playing') return board;
  const answers = await Promise.all(gamesOf(game).map((part) => answerOf(part, words)));
  for (const [at, part] of (isMultiBoard(board) ? board.boards : [board]).entries())
    part.definition = answers[at]?.definition;
  return board;
}
