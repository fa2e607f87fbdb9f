import type { JSX } from 'preact';
import { SET_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import { MAX_QR } from '../set/QrCode.tsx';
import './daily.css';

/** The characters that one message takes, on a free account. WhatsApp's is others' report, not its makers' word. */
const LIMITS: [name: string, most: number, fits?: typeof TEXT.fits][] = [
  [TEXT.qr, MAX_QR],
  ['Discord', 2000],
  ['Telegram', 4096],
  ['WhatsApp', 65_536, TEXT.likelyFits],
];

/** Where an address of this length can be sent. */
export function Fit({ length, sentence }: { length: number; sentence: string }): JSX.Element {
  return (
    <div class="fit">
      <p>{sentence}</p>
      <ul>
        {LIMITS.map(([name, most, fits = TEXT.fits]) => (
          <li key={name} data-fits={String(length <= most)}>
            <b>{name}</b> {length <= most ? fits(most) : TEXT.tooLong(most)}
          </li>
        ))}
      </ul>
    </div>
  );
}
