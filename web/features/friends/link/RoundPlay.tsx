import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ROUND_TEXT, LINK_TEXT as TEXT } from '#text/friends.ts';
import { joined } from '../../../game/heading.ts';
import type { Sitting } from '../../../storage/sitting.ts';
import { type Player, slotOfEntry } from '../../../storage/visits.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { usePlace } from '../../../ui/use-place.ts';
import { SetGame } from '../SetGame.tsx';
import { useStep } from '../use-step.ts';
import { Listen } from './Listen.tsx';
import { Marks } from './Marks.tsx';
import { newPractice, type Practice, practiceStart } from './practice.ts';
import { HandIn, Summary } from './Summary.tsx';
import { sitDown, standUp, useSitting } from './use-sitting.ts';
import { nameOf, newPlayer, type OpenVisit, startOf, withResult } from './visit.ts';
import { WhoIsPlaying } from './WhoIsPlaying.tsx';
import './round.css';

interface RoundProps {
  visit: OpenVisit;
  /** Adds a player, or what she has done since. */
  keep(player: Player): void;
}

export function RoundPlay({ isOwn, ...props }: RoundProps & { isOwn: boolean }): JSX.Element {
  const { visit, keep } = props;
  const sitting = useSitting(visit);
  // So that she can hand in even if the connection drops first.
  useLayoutEffect(HandIn.preload, []);
  const [firstStep, setFirstStep] = useState<Step>('summary');
  const player = visit.players.find(({ seat }) => seat === sitting?.seat);
  if (sitting && player) return <Turn key={sitting.id} {...props} {...{ sitting, player, firstStep }} />;
  const seat = (who: Player, step: Step): void => {
    setFirstStep(step);
    sitDown(visit, who);
  };
  const join = (name: string): void => {
    const joining = newPlayer(visit, name, isOwn);
    keep(joining);
    seat(joining, 0);
  };
  // A name among many leads to its summary, so that a slip of the finger shows nobody's puzzle.
  const pick = (who: Player): void => seat(who, 'summary');
  return <WhoIsPlaying {...{ visit, join, pick }} resume={(who) => seat(who, who.results.length)} />;
}

interface TurnProps extends RoundProps {
  sitting: Sitting;
  player: Player;
  firstStep: Step;
}

/** An entry, from 0, the summary, or practice. */
type Step = number | 'summary' | Practice;

function Turn({ visit, keep, sitting, player, firstStep }: TurnProps): JSX.Element {
  const { results } = player;
  const count = visit.opened.entries.length;
  const [step, setStep] = usePlace<Step>(`step of ${sitting.id}`, firstStep);
  const [from, setFrom] = useState(sitting.from);
  const hasMore = results.length < count;
  const carryOn = (): void => setStep(hasMore ? results.length : 'summary');
  useStep(typeof step === 'object' ? `practice ${step.place}` : step);

  if (step === 'summary') {
    const practise = (entries: number[]): void => setStep(newPractice(entries));
    return (
      <Summary
        {...{ visit, player, from, carryOn, practise }}
        showAll={() => setFrom(0)}
        nextPlayer={standUp}
      />
    );
  }
  const strip = (at: number, marks: JSX.Element): JSX.Element => (
    <div class="round-strip">
      <button type="button" class="tool who" title={ROUND_TEXT.notYou} onClick={standUp}>
        <bdi>{nameOf(visit, player)}</bdi> <span class="spoken">{ROUND_TEXT.notYou}</span>
        <Icon name="down" />
      </button>
      {marks}
      {visit.opened.sayAloud && <Listen opened={visit.opened} at={at} />}
      <button type="button" class="tool" onClick={() => setStep('summary')}>
        {TEXT.summary}
      </button>
    </div>
  );
  const next = (isLast: boolean, go: () => void): JSX.Element => (
    <button type="button" class="button primary" onClick={go}>
      {isLast ? TEXT.seeSummary : TEXT.next}
    </button>
  );

  if (typeof step === 'number') {
    return (
      <>
        {strip(step, <Marks results={results} count={count} />)}
        <SetGame
          key={step}
          start={startOf(visit, step, slotOfEntry(visit, player, step))}
          heading={joined([TEXT.place(step + 1, count), visit.opened.title])}
          next={next(!hasMore, carryOn)}
          onEnd={(board) => keep(withResult(player, step, board))}
        />
      </>
    );
  }
  const { go, entries, place, outcomes } = step;
  const isLast = place === entries.length - 1;
  return (
    <>
      {strip(entries[place] as number, <Marks results={outcomes} count={entries.length} />)}
      <SetGame
        key={`${go} ${place}`}
        start={practiceStart(visit, player, step)}
        heading={joined([ROUND_TEXT.practice, TEXT.place(place + 1, entries.length)])}
        next={next(isLast, () => setStep(isLast ? 'summary' : { ...step, place: place + 1 }))}
        onEnd={({ status }) =>
          setStep({ ...step, outcomes: [...outcomes.slice(0, place), { won: status === 'won' }] })
        }
      />
    </>
  );
}
