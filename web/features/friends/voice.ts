import { useLayoutEffect, useState } from 'preact/hooks';
import { type InLanguage, languageCodeOf } from '../../../shared/game/language.ts';

type Voice = SpeechSynthesisVoice;

/** Android's web view has none. */
const speech = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

/** Android writes `en_GB`. */
const tagOf = ({ lang }: Voice): string => lang.replaceAll('_', '-').toLowerCase();

/** Only a voice of the device's own, since any other sends the word to a server. The player's accent comes first. */
export function voiceFor(code: string, voices: Voice[], accents: readonly string[]): Voice | undefined {
  const rank = (voice: Voice): number =>
    2 * Number(accents.some((accent) => accent.toLowerCase() === tagOf(voice))) + Number(voice.default);
  return voices
    .filter((voice) => voice.localService && tagOf(voice).split('-')[0] === code)
    .sort((a, b) => rank(b) - rank(a))[0];
}

/** Browsers list their voices some time after they are first asked. A screen uses this once. */
export function useVoice(rules: InLanguage): Voice | undefined {
  const [voices, setVoices] = useState(() => speech()?.getVoices() ?? []);
  useLayoutEffect(() => {
    const source = speech();
    if (!source) return undefined;
    // Before Safari 16 it has no addEventListener.
    source.onvoiceschanged = () => setVoices(source.getVoices());
    return () => {
      source.onvoiceschanged = null;
    };
  }, []);
  return voiceFor(languageCodeOf(rules), voices, navigator.languages);
}

export const hush = (): void => speech()?.cancel();

export function say(text: string, voice: Voice): void {
  hush();
  // A voice spells out what is in capitals, which would give the answer away.
  const utterance = new SpeechSynthesisUtterance(text.toLocaleLowerCase(tagOf(voice).split('-')[0]));
  speech()?.speak(Object.assign(utterance, { voice, lang: tagOf(voice), rate: 0.85 }));
}
