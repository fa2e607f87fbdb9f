import type { LanguageCode } from '../game/language.ts';

/** In the language itself, so that its speakers can find it in any interface. */
export const languageName = (code: LanguageCode): string =>
  (new Intl.DisplayNames(code, { type: 'language' }).of(code) as string).replace(/./, (first) =>
    first.toUpperCase(),
  );
