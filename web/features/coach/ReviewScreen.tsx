import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { COACH_TEXT } from '#text/coach.ts';
import { TOOL_TEXT } from '#text/game.ts';
import { type Board, boardOf } from '../../../shared/game/board.ts';
import { isMultiBoard } from '../../../shared/game/boards.ts';
import type { Game } from '../../../shared/game/game.ts';
import { hasWords } from '../../../shared/game/language.ts';
import { fullHeadingOf } from '../../game/full-heading.ts';
import type { ScreenProps } from '../../lib/route.ts';
import { findGame } from '../../table/find.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { Page } from '../../ui/Page.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { BoardsNotes } from './BoardsNotes.tsx';
import { Notes } from './Notes.tsx';
import { followsEnding } from './ReviewLink.tsx';
import { type Reviewing, useReview } from './use-review.ts';
import './coach.css';

/** The coach's review of a game in the log, by its id. */
export function ReviewScreen({ path: [id = ''] }: ScreenProps): JSX.Element | null {
  const { done, value: saved } = useAsync(() => findGame(id));
  const [isAfterEnding] = useState(followsEnding);
  const back = (event: Event): void => {
    if (!isAfterEnding) return;
    event.preventDefault();
    history.back();
  };
  if (!done) return null;
  if (!saved) return <NotFound message={TOOL_TEXT.noGame} />;
  // A finished game is always held on the device.
  const game = saved.finished && (saved.state as Game);
  return (
    <div class="review">
      <Page title={COACH_TEXT.title} lead={game ? leadOf(boardOf(game)) : COACH_TEXT.unfinished}>
        {game &&
          (hasWords(game.rules) ? (
            <Coach id={saved.id} game={game} />
          ) : (
            <p class="aside">{COACH_TEXT.noWords}</p>
          ))}
        <div class="buttons">
          <a class="button" href={`#/game/${id}`} onClick={back}>
            {COACH_TEXT.backToGame}
          </a>
        </div>
      </Page>
    </div>
  );
}

function leadOf(board: Board): string {
  const { name, detail } = fullHeadingOf(board);
  return [...new Set([name, detail])].filter(Boolean).join(' · ');
}

function Coach({ id, game }: { id: string; game: Game }): JSX.Element {
  const reviewing = useReview(id, game);
  const { state, steps, own } = reviewing;
  const board = useMemo(() => boardOf(game), [game]);
  const review = state.stage === 'ready' ? state.review : undefined;
  if (review && 'unsolved' in review) return <Notes review={review} own={own} board={board} />;
  if (!isMultiBoard(board) || !(review || state.stage === 'working')) return <Wait {...reviewing} />;
  return (
    <BoardsNotes board={board} steps={steps} review={review} own={own}>
      <Wait {...reviewing} state={{ stage: 'working', done: steps.length, total: game.moves.length }} />
    </BoardsNotes>
  );
}

function Wait({ state, stop, restart }: Reviewing): JSX.Element | null {
  if (state.stage === 'ready') return null;
  const isWorking = state.stage === 'working';
  return (
    <div class="card coach-wait" data-review={state.stage}>
      <p role="status">{COACH_TEXT[state.stage]}</p>
      {isWorking && <progress aria-label={COACH_TEXT.working} value={state.done} max={state.total} />}
      <button type="button" class="button" onClick={isWorking ? stop : restart}>
        {isWorking ? COACH_TEXT.stop : COACH_TEXT.retry}
      </button>
    </div>
  );
}
