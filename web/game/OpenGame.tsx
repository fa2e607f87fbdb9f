import type { ComponentType, JSX } from 'preact';
import { type BoardKind, boardKindOf } from '../../shared/game/board.ts';
import { boardShown } from '../table/board-shown.ts';
import { lazy } from '../ui/lazy.tsx';
import { Frame, type GameProps, Tools } from './Frame.tsx';
import { HeldUp } from './Status.tsx';
import { wordNarrator } from './word/narrator.ts';
import { WordView } from './word/WordView.tsx';

const HangmanGame = lazy(async () => (await import('./hangman/HangmanGame.tsx')).HangmanGame);
const BoardsGame = lazy(async () => (await import('./boards/BoardsGame.tsx')).BoardsGame);

const GAMES: Record<BoardKind, ComponentType<GameProps>> = {
  word: (props) => <Frame {...props} View={WordView} narrator={wordNarrator} />,
  hangman: HangmanGame,
  boards: BoardsGame,
};

/** Fetches what a game needs later, so that it can be played out even if the connection drops first. */
export function preloadGameParts(): void {
  for (const part of [Tools, HeldUp, HangmanGame]) part.preload();
}

export function OpenGame(props: GameProps): JSX.Element {
  const Game = GAMES[boardKindOf(boardShown(props.table.saved.value).rules)];
  return <Game {...props} />;
}
