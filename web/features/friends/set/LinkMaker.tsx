import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { SET_TEXT as TEXT } from '#text/friends.ts';
import { MAX_NAME } from '../../../../shared/links/limits.ts';
import type { MadeLink } from '../../../../shared/links/replies.ts';
import type { Round } from '../../../../shared/links/round.ts';
import { rememberOwnLink } from '../../../storage/own-links.ts';
import { askWorker } from '../../../table/ask-worker.ts';
import { explainHoldup } from '../../../table/explain-holdup.ts';
import { holdupOf } from '../../../table/holdup.ts';
import { Page } from '../../../ui/Page.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { Form } from '../Form.tsx';
import { useKept } from '../use-kept.ts';
import { useStep } from '../use-step.ts';
import { LinkReady } from './LinkReady.tsx';

const NAME_KEY = 'last-word.name.1';

interface LinkMakerProps {
  title: string;
  lead: string;
  /** What the fields hold; or else their fault, unless they show that themselves. */
  take(): Round | string | undefined;
  children: ComponentChildren;
}

/** The form of a challenge or a round, and then its link. */
export function LinkMaker({ title, lead, take, children }: LinkMakerProps): JSX.Element {
  const [from = '', keepName] = useKept(NAME_KEY, v.string());
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const [ready, setReady] = useState<{ round: Round; made: MadeLink }>();
  useStep(ready);

  async function make(): Promise<void> {
    if (busy) return;
    const round = take();
    if (typeof round !== 'object') return setError(round);
    setBusy(true);
    setError(undefined);
    try {
      const made = await askWorker<MadeLink>('links', 'link', { ...round, from });
      if ('code' in made) setError(made.message);
      else {
        rememberOwnLink(made.link);
        setReady({ round, made });
      }
    } catch (failure) {
      setError(`${explainHoldup(holdupOf(failure), TEXT.offline)} ${TEXT.stillHere}`);
    }
    setBusy(false);
  }

  if (ready) return <LinkReady {...ready} back={() => setReady(undefined)} />;
  return (
    <Page title={title} lead={lead}>
      <Form submit={make}>
        {children}
        <TextField label={TEXT.name} value={from} limit={MAX_NAME} onInput={(name) => keepName(() => name)} />
        <p class="error" role="alert">
          {error}
        </p>
        <button type="submit" class="button primary">
          {busy ? TEXT.making : TEXT.make}
        </button>
      </Form>
    </Page>
  );
}
