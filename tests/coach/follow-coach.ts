import { judgeHangman } from '../../shared/coach/judge-hangman.ts';
import { judgeWord } from '../../shared/coach/judge-word.ts';
import { possibleOn } from '../../shared/coach/possible.ts';
import { boardOf } from '../../shared/game/board.ts';
import { drawAlphabet } from '../../shared/game/hangman.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { play } from '../../shared/referee/play.ts';
import { lexicon } from '../support/lexicon.ts';

/** The coach's move does not depend on the player's, so any guess will draw it out. */
async function adviceOn(board) {
  const possible = await possibleOn(board, lexicon);
  const [words] = possible.sets;
  if (board.mode === 'guess-the-word') {
    const vocabulary = (await lexicon.answers(board.length)).map(({ text }) => text);
    return judgeWord(board, { text: words[0], marks: [] }, words, vocabulary).coach.text;
  }
  const [text] = Object.entries(drawAlphabet(board)).find(([, state]) => state === 'unused');
  return judgeHangman(board, { text, positions: [] }, possible).coach.text;
}

/** Plays the coach's moves through the real referee until the game ends. */
export async function followCoach(start) {
  let game = start;
  while (boardOf(game).status === 'playing') {
    const guess = await adviceOn(boardOf(game));
    game = await play(game, { guess }, lexicon);
    if (isRefusal(game)) throw new Error(`The referee refused ${guess}: ${game.code}`);
  }
  return game;
}
