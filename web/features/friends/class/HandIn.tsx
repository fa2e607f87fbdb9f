import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { HAND_IN_TEXT as TEXT } from '#text/classroom.ts';
import type { Game } from '../../../../shared/game/game.ts';
import { MAX_NAME } from '../../../../shared/links/limits.ts';
import { shortIdOf } from '../../../../shared/results/ids.ts';
import { type Message, writeMessage } from '../../../../shared/results/message.ts';
import { cleanName } from '../../../../shared/results/name.ts';
import { resultOf } from '../../../../shared/results/seal.ts';
import { linkTo } from '../../../lib/addresses.ts';
import { madeLinks } from '../../../storage/made-links.ts';
import { ShareButtons } from '../../../ui/ShareButtons.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { useAsync } from '../../../ui/use-async.ts';
import { QrCode } from '../set/QrCode.tsx';
import { Lines } from './Lines.tsx';
import { type Line, takeMessages } from './take-text.ts';
import './hand-in.css';

interface HandInProps {
  /** The round's, as after `#/c/`. */
  link: string;
  sender: Message['sender'];
  /** One for each of the round's entries: the pupil's finished game, if there is one. */
  games: readonly (Game | undefined)[];
}

/** A button, and behind it the pupil's results as a code and a link. They are made on the device. */
export function HandIn(props: HandInProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  // Until she has finished, carrying on comes first.
  const look = props.games.includes(undefined) ? 'button' : 'button primary';
  return (
    <div class="hand-in">
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {TEXT.handIn}
      </button>
      {isOpen && (
        <Sheet title={props.sender.name || TEXT.handIn} onClose={() => setOpen(false)}>
          <Code {...props} />
        </Sheet>
      )}
    </div>
  );
}

function Code({ link, sender, games }: HandInProps): JSX.Element {
  const [name, setName] = useState(sender.name);
  const message = useMemo(() => {
    const about = { kind: 'round', id: shortIdOf(link) } as const;
    const results = games.flatMap((game, at) =>
      game ? resultOf(game, { sender: sender.id, about, entry: at + 1 }) : [],
    );
    return { about, results };
  }, [link, sender.id, games]);
  const signed = { ...message, sender: { id: sender.id, name: cleanName(name) } };
  const address = linkTo(`#/r/${writeMessage(signed)}`);
  // A pupil at the teacher's own device has nobody to show a code to.
  const { value: made } = useAsync(() => madeLinks.find(message.about.id));
  const [lines, setLines] = useState<Line[]>([]);
  const played = message.results.length;
  return (
    <>
      {!sender.name && <TextField label={TEXT.name} value={name} limit={MAX_NAME} onInput={setName} />}
      {made && (
        <button
          type="button"
          class="button primary"
          onClick={() => takeMessages(made, [signed]).then(setLines)}
        >
          {TEXT.here}
        </button>
      )}
      <Lines lines={lines} />
      <QrCode text={address} />
      <p class="help">
        {TEXT.how} {played < games.length && TEXT.partial(played, games.length)}
      </p>
      <ShareButtons text={address} copyLabel={TEXT.copy} />
    </>
  );
}
