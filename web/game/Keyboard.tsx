import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LANGUAGE, PLAY_TEXT } from '#text/first.ts';
import { type KeyboardName, keysOf } from '../../shared/game/keyboards.ts';
import type { Language } from '../../shared/game/language.ts';
import type { Mark } from '../../shared/game/marks.ts';
import { settings } from '../storage/settings.ts';
import { Icon } from '../ui/Icon.tsx';
import { leaveControls, type Press } from './use-keys.ts';
import './keyboard.css';

/** How a used key looks, and what a screen reader calls that. */
export interface KeyState {
  look: Mark | 'hit' | 'miss' | 'pending' | 'used' | `split ${string}`;
  name: string;
}

interface KeyboardProps {
  language: Language;
  /** In place of the player's own. */
  layout?: KeyboardName | undefined;
  disabled?: boolean;
  lettersOnly?: boolean;
  stateOf(letter: string): KeyState | undefined;
  press: Press;
}

const SPECIAL: Record<string, { key: string; label: string; face: JSX.Element | string }> = {
  '+': { key: 'enter', label: PLAY_TEXT.enter, face: PLAY_TEXT.enter },
  '-': { key: 'backspace', label: PLAY_TEXT.backspace, face: <Icon name="backspace" /> },
  _: { key: '_', label: PLAY_TEXT.blank, face: '_' },
};

const SWAPPED: Record<string, string> = { '+': '-', '-': '+' };

export function Keyboard(props: KeyboardProps): JSX.Element {
  const { language, layout = settings.value.layout, disabled, lettersOnly, stateOf, press } = props;
  const keyFor = (listed: string): JSX.Element | false => {
    const symbol = (settings.value.enterOnRight && SWAPPED[listed]) || listed;
    const key = {
      symbol,
      lang: language.code,
      capital: language.capitals(symbol),
      press,
      ...stateOf(symbol),
    };
    return (!lettersOnly || language.isLetters(symbol)) && <Key key={symbol} {...key} />;
  };
  return (
    <fieldset
      class={props.layout ? 'keyboard alphabet' : 'keyboard'}
      aria-label={PLAY_TEXT.keyboard}
      disabled={disabled}
      translate={false}
      onMouseDown={(event) => event.preventDefault()}
    >
      {keysOf(language, layout).map((row) => (
        <div key={row}>{[...row].map(keyFor)}</div>
      ))}
    </fieldset>
  );
}

type KeyProps = Partial<KeyState> & { symbol: string; lang: string; capital: string; press: Press };

/** Preact skips an element that is the very one it drew last. */
const Key = (props: KeyProps): JSX.Element =>
  useMemo(() => drawKey(props), [props.look, props.lang, props.capital]);

function drawKey({ symbol, lang, capital, look, name, press }: KeyProps): JSX.Element {
  const { key, label, face } = SPECIAL[symbol] ?? {
    key: symbol,
    label: name && `${capital}, ${name}`,
    face: capital,
  };
  const click = (event: MouseEvent): void => {
    // A detail of 0 is a key or a screen reader, whose place must be kept.
    if (event.detail > 0) leaveControls();
    press(key);
  };
  return (
    <button
      type="button"
      data-key={key === '_' ? undefined : key}
      data-mark={look}
      aria-label={label}
      // A label is in the page's language. Changing this lays the keys out again, so it is set only where it differs.
      lang={label || lang === LANGUAGE ? undefined : lang}
      onClick={click}
    >
      {face}
    </button>
  );
}
