import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MODE_NAMES } from '#text/first.ts';
import { MODE_HELP, SECRET_TEXT } from '#text/game.ts';
import { MODE_RULES, type Mode } from '../../../shared/game/modes.ts';
import { isRefusal } from '../../../shared/game/refusal.ts';
import { checkSecret } from '../../../shared/game/secret.ts';
import type { Deal } from '../../../shared/referee/requests.ts';
import { AlphabetChoice } from '../../game/AlphabetChoice.tsx';
import { OpenGame } from '../../game/OpenGame.tsx';
import { SecretField } from '../../game/SecretField.tsx';
import { LivesChoice } from '../../game/tools/DealOptions.tsx';
import { forgetShown, lastShown, useTable } from '../../game/use-table.ts';
import { inWordLanguage } from '../../storage/languages.ts';
import { newSavedGame, type SavedGame } from '../../storage/saved-game.ts';
import { findGame, findInSlot } from '../../table/find.ts';
import { Page } from '../../ui/Page.tsx';
import { useAsync } from '../../ui/use-async.ts';

/** A mode whose secret a friend types on this device. */
export function PhraseScreen({ mode }: { mode: Mode }): JSX.Element | null {
  const [game, setGame] = useState<SavedGame>();
  const slot = { of: 'mode', mode } as const;
  const { done } = useAsync(async () => {
    const id = lastShown();
    setGame(await (id ? findGame(id) : findInSlot(slot)));
  });
  if (!done) return null;
  const again = (): void => {
    forgetShown();
    setGame(undefined);
  };
  if (game) return <FriendsGame game={game} again={again} />;
  return <AskForSecret mode={mode} start={(deal) => setGame(newSavedGame({ slot, deal }))} />;
}

function FriendsGame({ game, again }: { game: SavedGame; again(): void }): JSX.Element {
  return <OpenGame table={useTable(() => game)} again={again} />;
}

function AskForSecret({ mode, start }: { mode: Mode; start(deal: Deal): void }): JSX.Element {
  const [lives, setLives] = useState<number>();
  const [language, setLanguage] = useState(inWordLanguage);
  const deal = { mode, ...language, lives };
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState<string>();
  const secret = checkSecret(deal, typed);
  const refusal = typed === refused && isRefusal(secret) ? secret : undefined;
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), []);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (isRefusal(secret)) setRefused(typed);
    else start({ ...deal, secret });
  };
  return (
    <Page title={MODE_NAMES[mode]} lead={`${SECRET_TEXT.lead} ${MODE_HELP[mode]}`}>
      <form class="card" ref={form} onSubmit={submit}>
        <SecretField
          label={SECRET_TEXT.label}
          value={typed}
          refusal={refusal}
          onLanguage={setLanguage}
          onInput={setTyped}
        />
        <AlphabetChoice value={language} onChange={setLanguage} />
        {MODE_RULES[mode].choosesLives && <LivesChoice deal={deal} onChange={setLives} />}
        <button type="submit" class="button primary">
          {SECRET_TEXT.start}
        </button>
      </form>
      <p>
        <a href={`#/challenge/${mode}`}>{SECRET_TEXT.byLink}</a>
      </p>
    </Page>
  );
}
