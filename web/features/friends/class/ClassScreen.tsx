import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CLASS_TEXT as TEXT } from '#text/classroom.ts';
import { MODE_NAMES } from '#text/first.ts';
import { LINK_TEXT } from '#text/friends.ts';
import { useStored } from '../../../game/use-stored.ts';
import type { ScreenProps } from '../../../lib/route.ts';
import { handInsOf, type Pupil } from '../../../storage/hand-ins.ts';
import { type Made, madeLinks } from '../../../storage/made-links.ts';
import { visits } from '../../../storage/visits.ts';
import { Toggle } from '../../../ui/controls.tsx';
import { download } from '../../../ui/download.ts';
import { NotFound } from '../../../ui/NotFound.tsx';
import { Page } from '../../../ui/Page.tsx';
import { madeHref } from '../addresses.ts';
import { Details } from './Details.tsx';
import { Grid, type Picked } from './Grid.tsx';
import { Hardest } from './Hardest.tsx';
import { Intake } from './Intake.tsx';
import { registerOf } from './register.ts';
import { csvOf } from './spreadsheet.ts';
import './class.css';

interface Class {
  made: Made;
  pupils: Pupil[];
  /** Pupils may share the device, and the next of them has not played yet. */
  isPlayedHere: boolean;
}

async function readClass(id: string): Promise<Class | undefined> {
  const [made, pupils, opened] = await Promise.all([madeLinks.find(id), handInsOf(id), visits.findAll(id)]);
  if (!made || made.round.start) return undefined;
  return { made, pupils, isPlayedHere: opened.some(({ players }) => players.length > 0) };
}

export function ClassScreen({ path: [id = ''] }: ScreenProps): JSX.Element | null {
  const { done, value, error } = useStored(() => readClass(id));
  if (!done) return null;
  if (error) return <NotFound message={TEXT.cannotRead} />;
  if (!value) return <NotFound message={TEXT.noRound} link={{ href: '#/backup', name: TEXT.bringRounds }} />;
  return <Results {...value} />;
}

function Results({ made, pupils, isPlayedHere }: Class): JSX.Element {
  const { round } = made;
  const [picked, setPicked] = useState<Picked>();
  const [choice, setChoice] = useState<boolean>();
  const showsWords = choice ?? !isPlayedHere;
  const register = useMemo(() => registerOf(round, pupils, TEXT.noName), [pupils]);
  const grid = useMemo(
    () => <Grid round={round} register={register} showsWords={showsWords} onPick={setPicked} />,
    [register, showsWords],
  );
  const title = round.title || TEXT.title;
  const lead = [
    MODE_NAMES[round.mode],
    LINK_TEXT.puzzles(round.entries.length),
    pupils.length > 0 && TEXT.handedIn(pupils.length),
  ];
  const saveCsv = (): void =>
    download(`${title}.csv`, new Blob([csvOf(round, register)], { type: 'text/csv' }));

  return (
    <div class="class-results" style={{ '--words': round.entries.length, '--pupils': pupils.length }}>
      <Page title={title} lead={lead.filter(Boolean).join(' · ')}>
        <Intake made={made} pupils={pupils.length} />
        {pupils.length === 0 ? (
          <p class="aside">{TEXT.empty}</p>
        ) : (
          <>
            <Toggle
              label={TEXT.showWords}
              help={isPlayedHere ? TEXT.playedHere : ''}
              checked={showsWords}
              onChange={setChoice}
            />
            {grid}
            {showsWords && <Hardest made={made} columns={register.columns} />}
          </>
        )}
        <div class="buttons on-screen">
          {pupils.length > 0 && (
            <button type="button" class="button" onClick={() => print()}>
              {TEXT.print}
            </button>
          )}
          {pupils.length > 0 && showsWords && (
            <button type="button" class="button" onClick={saveCsv}>
              {TEXT.saveCsv}
            </button>
          )}
          <a class="button" href={madeHref(made.id)}>
            {TEXT.roundLink}
          </a>
        </div>
        {picked && (
          <Details {...{ made, register, picked, showsWords }} onClose={() => setPicked(undefined)} />
        )}
      </Page>
    </div>
  );
}
