import type { JSX } from 'preact';
import { TOOL_TEXT } from '#text/game.ts';
import { keepPlace, placeOf } from '../../lib/place.ts';
import type { SavedGame } from '../../storage/saved-game.ts';

let isFromEnding = false;

export function ReviewLink({ saved }: { saved: SavedGame }): JSX.Element {
  const leave = ({ ctrlKey, metaKey, shiftKey }: MouseEvent): void => {
    isFromEnding = !(ctrlKey || metaKey || shiftKey);
  };
  return (
    <a class="button" href={`#/review/${saved.id}`} onClick={leave}>
      {TOOL_TEXT.review}
    </a>
  );
}

/** Whether the browser's Back leads from this review to its ending, with whatever comes next there. */
export function followsEnding(): boolean {
  if (isFromEnding) keepPlace('follows-ending', true);
  isFromEnding = false;
  return placeOf('follows-ending') === true;
}
