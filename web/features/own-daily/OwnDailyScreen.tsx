import type { JSX } from 'preact';
import type { ScreenProps } from '../../lib/route.ts';

export function OwnDailyScreen(_: ScreenProps): JSX.Element | null {
  return null;
}
