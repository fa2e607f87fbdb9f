import type { ComponentChildren, JSX } from 'preact';
import { SET_TEXT as TEXT } from '#text/friends.ts';
import { challengeHref, linkTo } from '../../../lib/addresses.ts';
import { ShareButtons } from '../../../ui/ShareButtons.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { usePlace } from '../../../ui/use-place.ts';
import { MAX_QR, QrCode } from './QrCode.tsx';
import './set.css';

/** From this many characters, the code's modules are too small to scan at the size of the page. */
const DENSE = 500;

interface LinkCardProps {
  link: string;
  /** Over the large code. */
  title: string | undefined;
  /** In place of a code that would be too dense. */
  tooLong: string;
  /** More buttons beside Copy. */
  children?: ComponentChildren;
}

/** A link to copy, and its QR code. */
export function LinkCard({ link, title, tooLong, children }: LinkCardProps): JSX.Element {
  const address = linkTo(challengeHref(link));
  return (
    <>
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
          {children}
        </ShareButtons>
      </div>
      {address.length > MAX_QR ? (
        <p class="aside">{tooLong}</p>
      ) : (
        <Scannable address={address} title={title || TEXT.scan} />
      )}
    </>
  );
}

function Scannable({ address, title }: { address: string; title: string }): JSX.Element {
  const [large, setLarge] = usePlace('large', false);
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
