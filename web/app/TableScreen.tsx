import type { JSX } from 'preact';
import { GameGlance } from '../features/coach/GameGlance.tsx';
import { FamilyScreen } from '../features/family/FamilyScreen.tsx';
import type { ScreenProps } from '../lib/route.ts';

export const TableScreen = ({ path }: ScreenProps): JSX.Element => (
  <FamilyScreen path={path} Coach={GameGlance} />
);
