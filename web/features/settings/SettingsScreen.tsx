import type { JSX } from 'preact';
import { APP_TEXT } from '#text/first.ts';
import { LAYOUT_TITLES, SETTINGS_TEXT as TEXT, THEME_NAMES } from '#text/settings.ts';
import { KEYBOARD_NAMES } from '../../../shared/game/keyboards.ts';
import notices from '../../../shared/words/built/notices.txt?url';
import { PictureChoice } from '../../game/pictures/PictureChoice.tsx';
import { changeSettings, keepsPuzzles, settings, THEMES } from '../../storage/settings.ts';
import { Choice, Toggle } from '../../ui/controls.tsx';
import { Page } from '../../ui/Page.tsx';
import { useCell } from '../../ui/use-cell.ts';
import { KeptUpTo } from './KeptUpTo.tsx';
import { Languages } from './Languages.tsx';

type Flag =
  'highContrast' | 'largeKeys' | 'enterOnRight' | 'warnings' | 'sound' | 'vibration' | 'keepPuzzles';

export function SettingsScreen({ device }: { device: JSX.Element }): JSX.Element {
  const now = { ...useCell(settings), keepPuzzles: keepsPuzzles() };
  const toggle = (flag: Flag): JSX.Element => (
    <Toggle {...TEXT[flag]} checked={now[flag]} onChange={(on) => changeSettings({ [flag]: on })} />
  );
  return (
    <Page title={APP_TEXT.settings}>
      <Languages />

      <h2>{TEXT.look}</h2>
      <Choice
        label={TEXT.theme}
        options={THEMES}
        value={now.theme}
        nameOf={(theme) => THEME_NAMES[theme]}
        onChange={(theme) => changeSettings({ theme })}
      />
      <PictureChoice
        label={TEXT.picture}
        value={now.picture}
        onChange={(picture) => changeSettings({ picture })}
      />
      {toggle('highContrast')}

      <h2>{TEXT.keyboard}</h2>
      <Choice
        label={TEXT.layout}
        options={KEYBOARD_NAMES}
        value={now.layout}
        nameOf={(layout) => LAYOUT_TITLES[layout]}
        onChange={(layout) => changeSettings({ layout })}
      />
      {toggle('largeKeys')}
      {toggle('enterOnRight')}

      <h2>{TEXT.play}</h2>
      {toggle('warnings')}
      {toggle('sound')}
      {toggle('vibration')}

      <h2>{TEXT.device}</h2>
      {device}
      {toggle('keepPuzzles')}
      {now.keepPuzzles && <KeptUpTo />}

      <h2>{TEXT.about}</h2>
      <p>
        {TEXT.promise} <a href={notices}>{TEXT.notices}</a>
      </p>
    </Page>
  );
}
