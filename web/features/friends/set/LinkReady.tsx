import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOARDS_TEXT } from '#text/boards.ts';
import { MODE_NAMES } from '#text/first.ts';
import { SET_TEXT as TEXT } from '#text/friends.ts';
import type { MadeLink } from '../../../../shared/links/replies.ts';
import type { Round } from '../../../../shared/links/round.ts';
import { foreignName } from '../../../game/heading.ts';
import { challengeHref, linkTo } from '../../../lib/addresses.ts';
import { Page } from '../../../ui/Page.tsx';
import { ShareButtons } from '../../../ui/ShareButtons.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { MAX_QR, QrCode } from './QrCode.tsx';
import './set.css';

/** From this many characters, the code's modules are too small to scan at the size of the page. */
const DENSE = 500;

/** Shows no secret, so that it can go on a projector. */
export function LinkReady({
  round,
  made,
  back,
}: {
  round: Round;
  made: MadeLink;
  back(): void;
}): JSX.Element {
  const address = linkTo(challengeHref(made.link));
  const count = round.entries.length;
  const about = [
    round.title,
    MODE_NAMES[round.mode],
    round.boards && BOARDS_TEXT.name(round.boards),
    foreignName(round),
    count > 1 && TEXT.size(count),
  ];
  return (
    <Page title={count > 1 ? TEXT.roundReady : TEXT.challengeReady} lead={about.filter(Boolean).join(' · ')}>
      {made.anyLetters.length > 0 && (
        <p class="aside">
          {count > 1 ? TEXT.anyLettersIn(made.anyLetters) : (round.boards ? BOARDS_TEXT : TEXT).anyLetters}
        </p>
      )}
      <div class="card">
        <input
          class="address"
          type="text"
          readOnly
          aria-label={TEXT.link}
          value={address}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <ShareButtons text={address} copyLabel={TEXT.copy}>
          <button type="button" class="button" onClick={back}>
            {TEXT.change}
          </button>
        </ShareButtons>
      </div>
      {address.length > MAX_QR ? (
        <p class="aside">{TEXT.tooLongForQr}</p>
      ) : (
        <Scannable address={address} title={round.title || TEXT.scan} />
      )}
    </Page>
  );
}

function Scannable({ address, title }: { address: string; title: string }): JSX.Element {
  const [large, setLarge] = useState(false);
  return (
    <div class="scannable">
      <QrCode text={address} />
      {address.length > DENSE && <p class="help">{TEXT.dense}</p>}
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setLarge(true)}>
        {TEXT.enlarge}
      </button>
      {large && (
        <Sheet title={title} onClose={() => setLarge(false)}>
          <QrCode text={address} />
        </Sheet>
      )}
    </div>
  );
}
