import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { SET_TEXT as TEXT } from '#text/friends.ts';
import { MAX_NAME } from '../../../../shared/links/limits.ts';
import type { Round } from '../../../../shared/links/round.ts';
import type { Made } from '../../../storage/made-links.ts';
import { explainHoldup } from '../../../table/explain-holdup.ts';
import { holdupOf } from '../../../table/holdup.ts';
import { makeLink } from '../../../table/make-link.ts';
import { Page } from '../../../ui/Page.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { madeHref } from '../addresses.ts';
import { Form } from '../Form.tsx';
import { useKept } from '../use-kept.ts';

const NAME_KEY = 'last-word.name.1';

interface LinkMakerProps {
  title: string;
  lead: string;
  /** What the fields hold; or else their fault, unless they show that themselves. */
  take(): Round | string | undefined;
  /** The id of the list that the entries come from. */
  list?: string | undefined;
  /** Where to go once it is made. */
  hrefOf?(made: Made): string;
  children: ComponentChildren;
}

/** The form of a challenge or a round. */
export function LinkMaker({
  title,
  lead,
  take,
  list,
  hrefOf = ({ id }) => madeHref(id),
  children,
}: LinkMakerProps): JSX.Element {
  const [from = '', keepName] = useKept(NAME_KEY, v.string());
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function make(): Promise<void> {
    if (busy) return;
    const round = take();
    if (typeof round !== 'object') return setError(round);
    setBusy(true);
    setError(undefined);
    try {
      const address = location.hash;
      const made = await makeLink({ ...round, from }, list);
      if (typeof made === 'string') setError(made);
      // In the form's place, so that Back puts no answers on a projector either.
      else if (location.hash === address) return location.replace(hrefOf(made));
    } catch (failure) {
      setError(`${explainHoldup(holdupOf(failure), TEXT.offline)} ${TEXT.stillHere}`);
    }
    setBusy(false);
  }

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
