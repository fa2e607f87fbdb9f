import type { JSX } from 'preact';
import { Frame, type GameProps } from '../Frame.tsx';
import { fullHeadingOf } from '../full-heading.ts';
import { BoardsView } from './BoardsView.tsx';
import { boardsNarrator } from './narrator.ts';

export function BoardsGame(props: GameProps): JSX.Element {
  return <Frame {...props} View={BoardsView} narrator={boardsNarrator} describe={fullHeadingOf} />;
}
