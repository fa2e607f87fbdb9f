import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import type { Game } from '../../../shared/game/game.ts';
import { tableHref } from '../../game/daily/addresses.ts';
import { useStored } from '../../game/use-stored.ts';
import { topicOf } from '../../storage/results.ts';
import { playedOf, puzzleOf } from '../../table/my-results.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Comparison } from './Comparison.tsx';
import { inPlace, readCircle, topicsOf } from './circle.ts';
import type { OthersProps } from './OthersIfAny.tsx';
import { readOthers } from './read-results.ts';
import './comparison.css';

/** More names than this would not fit the line. */
const NAMED = 2;

/** One line on an ending, which opens everyone's guesses. */
export function Others({ saved, Coach }: OthersProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const puzzle = puzzleOf(saved);
  const { value } = useStored(async () => {
    if (!puzzle) return undefined;
    const [circle, topic] = [await readCircle(), topicOf(puzzle.about)];
    const hasTable = Boolean(puzzle.date) && topicsOf(inPlace(circle, 'member')).includes(topic);
    return { topic, hasTable, entries: await readOthers(circle, topic, puzzle.date) };
  }, [saved.id]);
  if (!value) return null;
  const { topic, hasTable, entries } = value;
  const toTable = (look: string): JSX.Element | null =>
    hasTable ? (
      <a class={look} href={tableHref(topic)}>
        {TEXT.title}
      </a>
    ) : null;
  if (entries.length === 0) return toTable('others-line');

  const names = entries.map(({ person }) => person.label);
  const game = saved.state as Game;
  return (
    <>
      <button type="button" class="others-line" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{names.length > NAMED ? TEXT.compareMany(names.length) : TEXT.compareWith(names)}</span>
        <Icon name="down" />
      </button>
      {isOpen && (
        <Sheet title={TEXT.sideBySide} onClose={() => setOpen(false)}>
          <Comparison entries={entries} answer={game} mine={playedOf(saved) && saved} Coach={Coach} />
          {toTable('button')}
        </Sheet>
      )}
    </>
  );
}
