import { ALPHABETS } from '../game/alphabets.ts';
import { LANGUAGE_CODES, type LanguageCode, languageOf } from '../game/language.ts';
import { MAX_SECRET } from '../game/modes.ts';
import { unreachableIn } from '../game/secret.ts';

/** The accents that belong to a language which folds any. */
const OWN_ACCENTS: Partial<Record<LanguageCode, string>> = {
  fr: 'àâçéèêëîïôûù',
  pt: 'ãõáâàçéêíóôú',
  it: 'àèéìòù',
  nl: 'ëï',
  el: 'άέήίόύώϊϋΐΰ',
};
/** Fewer entries than this share are loan words, such as café in English. */
const TELLING_SHARE = 0.15;
const SAMPLE = 2000;

function spells(code: LanguageCode): (text: string) => boolean {
  const { letters, small } = languageOf({ language: code });
  const { accented = '', folds = {} }: { accented?: string; folds?: object; keys: unknown } = ALPHABETS[code];
  const own = letters + accented + Object.keys(folds).join('') + (OWN_ACCENTS[code] ?? '');
  return (text) => (small(text).match(/\p{L}/gu) ?? []).every((letter) => own.includes(letter));
}

/** The language whose letters spell most of these entries. `usual` stays, unless another is clearly better. */
export function proposeLanguage(entries: readonly { text: string }[], usual: LanguageCode): LanguageCode {
  const step = Math.ceil(entries.length / SAMPLE);
  const sample = entries
    .filter((_, at) => at % step === 0)
    .map(({ text }) => text.slice(0, MAX_SECRET).normalize('NFC'));
  const isUsual = spells(usual);
  const foreign = sample.filter((text) => !isUsual(text));
  // One accent proves nothing. One letter that has no key does, in a short list.
  const isClear =
    new Set(foreign.map((text) => text.trim().toLowerCase())).size > 1 ||
    foreign.some((text) => unreachableIn(text, { language: usual }));
  if (!isClear || foreign.length < TELLING_SHARE * sample.length) return usual;

  // A guess must cost no entry: "piñata" and "jalapeño" do not make "crème" unplayable.
  const lostIn = (language: LanguageCode): number =>
    sample.filter((text) => unreachableIn(text, { language })).length;
  const lost = lostIn(usual);
  const counts = LANGUAGE_CODES.map((code) => (lostIn(code) > lost ? 0 : sample.filter(spells(code)).length));
  const most = Math.max(...counts);
  return most > sample.length - foreign.length
    ? (LANGUAGE_CODES[counts.indexOf(most)] as LanguageCode)
    : usual;
}
