import type { ComponentType, JSX } from 'preact';
import { MODE_RULES, MODES } from '../../shared/game/modes.ts';
import { BackupScreen } from '../features/backup/BackupScreen.tsx';
import { exportHistory } from '../features/backup/export.ts';
import { ImportScreen } from '../features/backup/ImportScreen.tsx';
import { FriendsScreen } from '../features/friends/FriendsScreen.tsx';
import { LinkScreen } from '../features/friends/link/LinkScreen.tsx';
import { PassScreen } from '../features/friends/pass/PassScreen.tsx';
import { ChallengeScreen } from '../features/friends/set/ChallengeScreen.tsx';
import { MadeScreen } from '../features/friends/set/MadeScreen.tsx';
import { RoundScreen } from '../features/friends/set/RoundScreen.tsx';
import { ArchiveScreen } from '../features/history/archive/ArchiveScreen.tsx';
import { StatisticsScreen } from '../features/history/statistics/StatisticsScreen.tsx';
import { InstallScreen } from '../features/install/InstallScreen.tsx';
import { InstallSetting } from '../features/install/InstallSetting.tsx';
import { OfflineLanguages } from '../features/install/OfflineLanguages.tsx';
import { PastGameScreen } from '../features/play/PastGameScreen.tsx';
import { PhraseScreen } from '../features/play/PhraseScreen.tsx';
import { SettingsScreen } from '../features/settings/SettingsScreen.tsx';
import { TodayScreen } from '../features/today/TodayScreen.tsx';
import type { ScreenProps } from '../lib/route.ts';
import { lazy } from '../ui/lazy.tsx';
import { NotFound } from '../ui/NotFound.tsx';

/** Screens that are not in the first download, by the first part of their address. The large ones wait to be opened. */
const SCREENS: Record<string, ComponentType<ScreenProps>> = {
  today: TodayScreen,
  archive: ArchiveScreen,
  statistics: StatisticsScreen,
  backup: BackupScreen,
  import: ImportScreen,
  game: PastGameScreen,
  review: lazy(async () => (await import('../features/coach/ReviewScreen.tsx')).ReviewScreen),
  lists: lazy(async () => (await import('../features/lists/ListsRoute.tsx')).ListsRoute),
  friends: FriendsScreen,
  challenge: ChallengeScreen,
  round: RoundScreen,
  made: MadeScreen,
  c: LinkScreen,
  r: lazy(async () => (await import('./ResultScreen.tsx')).ResultScreen),
  class: lazy(async () => (await import('../features/friends/class/ClassScreen.tsx')).ClassScreen),
  table: lazy(async () => (await import('./TableScreen.tsx')).TableScreen),
  'own-daily': lazy(
    async () => (await import('../features/friends/daily/OwnDailyScreen.tsx')).OwnDailyScreen,
  ),
  pass: PassScreen,
  install: () => <InstallScreen exportHistory={exportHistory} />,
  settings: () => (
    <SettingsScreen
      device={
        <>
          <InstallSetting />
          <OfflineLanguages />
        </>
      }
    />
  ),
};

export function LaterScreen({ name, path }: ScreenProps & { name: string }): JSX.Element {
  const mode = MODES.find((each) => each === name && MODE_RULES[each].secrets === 'friend');
  if (mode) return <PhraseScreen mode={mode} />;
  const Screen = Object.hasOwn(SCREENS, name) && SCREENS[name];
  return Screen ? <Screen path={path} /> : <NotFound />;
}
