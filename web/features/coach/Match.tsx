import type { JSX } from 'preact';
import { BOARDS_COACH_TEXT } from '#text/boards-coach.ts';
import { COACH_TEXT } from '#text/coach.ts';
import { type Board, byKind } from '../../../shared/game/board.ts';
import { isMultiBoard, solvedIn } from '../../../shared/game/boards.ts';
import { MODE_RULES } from '../../../shared/game/modes.ts';
import { BoardsMoves, HangmanMoves, WordMoves } from './Moves.tsx';
import type { OwnGame } from './use-review.ts';

/** Two words of up to so many letters can be read side by side on a phone. */
const SHORT = 6;

/** The turns or lives that a win took. Any win beats any loss. */
const costOf = ({ status, rules, remaining }: Board): number =>
  status === 'won' ? rules.budget - remaining : Infinity;

function raceOf(yours: Board, own: Board): keyof typeof COACH_TEXT.race {
  if (costOf(yours) !== costOf(own)) return costOf(yours) < costOf(own) ? 'ahead' : 'behind';
  return yours.status === 'won' ? 'level' : 'neither';
}

function scoreLineOf(board: Board): string {
  if (isMultiBoard(board) && board.status !== 'won')
    return BOARDS_COACH_TEXT.solvedOf(solvedIn(board), board.boards.length);
  if (board.status !== 'won') return board.status === 'lost' ? COACH_TEXT.notFound : COACH_TEXT.ranOut;
  return (MODE_RULES[board.mode].hitsCost ? COACH_TEXT.wonIn : COACH_TEXT.wonWith)(costOf(board));
}

/** The player's game beside the coach's own. */
export function Match({ board, own }: { board: Board; own: OwnGame }): JSX.Element {
  const race = typeof own === 'object' ? raceOf(board, own) : undefined;
  const isLong = byKind(board, {
    word: ({ length }) => length > SHORT,
    hangman: () => false,
    boards: () => false,
  });
  const { fairPlay } = isMultiBoard(board) ? BOARDS_COACH_TEXT : COACH_TEXT;
  return (
    <div class="card versus" data-race={race} data-long={isLong || undefined}>
      <Side name={COACH_TEXT.you} game={board} isWinner={race === 'ahead'} />
      <Side name={COACH_TEXT.coach} game={own} isWinner={race === 'behind'} />
      <p class="race">{race && COACH_TEXT.race[race]}</p>
      <p class="help">{board.rules.evil ? COACH_TEXT.fairPlayEvil : fairPlay}</p>
    </div>
  );
}

function Side({ name, game, isWinner }: { name: string; game: OwnGame; isWinner: boolean }): JSX.Element {
  const absent = game ? COACH_TEXT.coachFailed : COACH_TEXT.coachPlaying;
  return (
    <div class="versus-side" data-winner={isWinner || undefined}>
      <h3>{name}</h3>
      <p class="versus-side-result">{typeof game === 'object' ? scoreLineOf(game) : absent}</p>
      {typeof game === 'object' &&
        byKind(game, {
          word: (each) => <WordMoves board={each} />,
          boards: (each) => <BoardsMoves board={each} />,
          hangman: (each) => <HangmanMoves board={each} />,
        })}
    </div>
  );
}
