import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FRIENDS_TEXT, LINK_TEXT as TEXT } from '#text/friends.ts';
import { MAX_NAME } from '../../../../shared/links/limits.ts';
import { Page } from '../../../ui/Page.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { usePlace } from '../../../ui/use-place.ts';
import { Form } from '../Form.tsx';
import { SetGame } from '../SetGame.tsx';
import { useStep } from '../use-step.ts';
import { headOf, Marks, nameOf, Summary } from './Summary.tsx';
import { startOf, type Visit, withPlayer, withResult } from './visit.ts';
import './round.css';

interface RoundProps {
  link: string;
  visit: Visit;
  change(how: (visit: Visit) => Visit): void;
}

export function RoundPlay(props: RoundProps): JSX.Element {
  const { visit, change } = props;
  const [joining, setJoining] = useState(false);
  if (!joining && visit.players.length > 0) {
    return <PlayersRound key={visit.current} {...props} nextPlayer={() => setJoining(true)} />;
  }
  const join = (name: string): void => {
    change((old) => withPlayer(old, name));
    setJoining(false);
  };
  return <Welcome visit={visit} join={join} back={joining ? () => setJoining(false) : undefined} />;
}

interface WelcomeProps {
  visit: Visit;
  join(name: string): void;
  back: (() => void) | undefined;
}

function Welcome({ visit, join, back }: WelcomeProps): JSX.Element {
  const [name, setName] = useState('');
  useStep('welcome');
  return (
    <Page {...headOf(visit.opened)}>
      <p>{TEXT.howItGoes}</p>
      <Form submit={() => join(name.trim())}>
        <TextField label={TEXT.name} value={name} limit={MAX_NAME} onInput={setName} />
        <div class="buttons even">
          {back && (
            <button type="button" class="button" onClick={back}>
              {FRIENDS_TEXT.back}
            </button>
          )}
          <button type="submit" class="button primary">
            {TEXT.start}
          </button>
        </div>
      </Form>
    </Page>
  );
}

/** The first puzzle that is not finished or, after the last, the summary. */
function PlayersRound({ link, visit, change, nextPlayer }: RoundProps & { nextPlayer(): void }): JSX.Element {
  const count = visit.opened.entries.length;
  const results = visit.players[visit.current]?.results ?? [];
  const [at, setAt] = usePlace(`entry of player ${visit.current}`, results.length);
  const carryOn = (): void => setAt(results.length);
  useStep(at);

  if (at >= count) {
    const switchTo = (current: number): void => change((old) => ({ ...old, current }));
    return <Summary visit={visit} carryOn={carryOn} nextPlayer={nextPlayer} switchTo={switchTo} />;
  }
  const next = (
    <button type="button" class="button primary" onClick={carryOn}>
      {results.length < count ? TEXT.next : TEXT.seeSummary}
    </button>
  );
  return (
    <>
      <div class="round-strip">
        <bdi>{nameOf(visit, visit.current)}</bdi>
        <Marks results={results} count={count} />
        <button type="button" class="tool" onClick={() => setAt(count)}>
          {TEXT.summary}
        </button>
      </div>
      <SetGame
        key={at}
        start={startOf(link, visit, at)}
        heading={[TEXT.place(at + 1, count), visit.opened.title].filter(Boolean).join(' · ')}
        next={next}
        onEnd={(board) => change((old) => withResult(old, at, board))}
      />
    </>
  );
}
