import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROUND_TEXT, LINK_TEXT as TEXT } from '#text/friends.ts';
import { MAX_NAME } from '../../../../shared/links/limits.ts';
import { cleanName } from '../../../../shared/results/name.ts';
import { joined } from '../../../game/heading.ts';
import type { Player, Visit } from '../../../storage/visits.ts';
import { Page } from '../../../ui/Page.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { Form } from '../Form.tsx';
import { useStep } from '../use-step.ts';
import { AboutVoice } from './Listen.tsx';
import { interrupted } from './use-sitting.ts';
import { headOf, nameOf } from './visit.ts';
import './round.css';

interface WhoProps {
  visit: Visit;
  join(name: string): void;
  pick(player: Player): void;
  resume(player: Player): void;
}

/** Shows how far each player has got, and nothing of how she did. */
export function WhoIsPlaying({ visit, join, pick, resume }: WhoProps): JSX.Element {
  const { opened, players } = visit;
  const [name, setName] = useState('');
  useStep('who');
  const head = headOf(opened);
  const asking = { title: ROUND_TEXT.who, lead: joined([head.title, head.lead]) };
  const last = interrupted(visit);
  return (
    <Page {...(players.length > 0 ? asking : head)}>
      {last && (
        <button type="button" class="button primary resume" onClick={() => resume(last)}>
          {ROUND_TEXT.carryOnAs(nameOf(visit, last))}
        </button>
      )}
      <p>{players.length > 0 ? ROUND_TEXT.newHere : TEXT.howItGoes}</p>
      {opened.sayAloud && <AboutVoice opened={opened} />}
      <Form submit={() => join(cleanName(name))}>
        <TextField label={TEXT.name} value={name} limit={MAX_NAME} onInput={setName} />
        <button type="submit" class={last ? 'button' : 'button primary'}>
          {TEXT.start}
        </button>
      </Form>
      {players.length > 0 && (
        <>
          <h2>{ROUND_TEXT.beenHere}</h2>
          <ul class="players">
            {players.map((player) => (
              <li key={player.seat}>
                <button type="button" onClick={() => pick(player)}>
                  <bdi>{nameOf(visit, player)}</bdi>{' '}
                  <span class="help">{ROUND_TEXT.played(player.results.length, opened.entries.length)}</span>
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </Page>
  );
}
