import type { JSX } from 'preact';
import { Frame, type GameProps } from '../Frame.tsx';
import { HangmanView } from './HangmanView.tsx';
import { hangmanNarrator } from './narrator.ts';

export function HangmanGame(props: GameProps): JSX.Element {
  return <Frame {...props} View={HangmanView} narrator={hangmanNarrator} />;
}
