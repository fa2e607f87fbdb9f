import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { SET_TEXT } from '#text/friends.ts';

/** 149 modules a side. A code can hold half as much again, but not for a phone to read across a room. */
export const MAX_QR = 2000;
/** The blank margin that readers need, in modules. */
const QUIET_ZONE = 4;

/** One rectangle for each run of dark modules in a row. */
function pathOf(rows: boolean[][]): string {
  const runs = rows.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return runs.join('');
}

/** Black on white in every theme: many readers cannot read a code the other way round. */
export function QrCode({ text }: { text: string }): JSX.Element {
  const [size, path] = useMemo(() => {
    const code = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
    return [code.size, pathOf(code.data)] as const;
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={SET_TEXT.qr}>
      <path d={`M0 0h${size}v${size}H0z`} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
