import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FRIENDS_TEXT, PASS_TEXT as TEXT } from '#text/friends.ts';
import { MAX_NAME } from '../../../../shared/links/limits.ts';
import { AlphabetChoice } from '../../../game/AlphabetChoice.tsx';
import { Page } from '../../../ui/Page.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { Form } from '../Form.tsx';
import { ModeChoice, RuleOptions, usualRules } from '../RuleOptions.tsx';
import { useStep } from '../use-step.ts';
import { type Match, PLAYERS } from './match.ts';

/** Begins with the players and rules of the match that has just ended, if there is one. */
export function Setup({ last, start }: { last: Match | undefined; start(match: Match): void }): JSX.Element {
  const [names, setNames] = useState(last?.players ?? ['', '']);
  const [rules, setRules] = useState(last?.rules ?? usualRules('classic'));
  const [error, setError] = useState<string>();
  useStep('setup');

  const submit = (): void => {
    const players = names.map((name, at) => name.trim() || TEXT.player(at + 1));
    if (new Set(players).size < players.length) setError(TEXT.sameNames);
    else start({ startedAt: Date.now(), players, rules, turns: [] });
  };
  const resize = (label: string, next: string[]): JSX.Element => (
    <button
      type="button"
      class="button"
      disabled={next.length < PLAYERS.min || next.length > PLAYERS.max}
      onClick={() => setNames(next)}
    >
      {label}
    </button>
  );
  return (
    <Page title={FRIENDS_TEXT.pass.title} lead={TEXT.lead}>
      <Form submit={submit}>
        <div class="card">
          {names.map((name, at) => (
            <TextField
              key={at}
              label={TEXT.nameOf(at + 1)}
              value={name}
              limit={MAX_NAME}
              onInput={(typed) => setNames(names.map((name, place) => (place === at ? typed : name)))}
            />
          ))}
          <div class="buttons">
            {resize(TEXT.add, [...names, ''])}
            {resize(TEXT.remove, names.slice(0, -1))}
          </div>
        </div>
        <ModeChoice rules={rules} onChange={setRules} />
        <AlphabetChoice value={rules} onChange={(chosen) => setRules({ ...rules, ...chosen })} />
        <RuleOptions rules={rules} onChange={setRules} />
        <p class="error" role="alert">
          {error}
        </p>
        <button type="submit" class="button primary">
          {TEXT.start}
        </button>
      </Form>
    </Page>
  );
}
