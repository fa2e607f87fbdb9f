import type { LanguageCode } from '../../shared/game/language.ts';
import { packageText } from './package-files.ts';
import { packagesOf } from './word-packages.ts';

export function notices(codes: readonly LanguageCode[]): string {
  const sections = codes
    .flatMap((code) => packagesOf(code).credits)
    .map(({ name, use, notice }) => `== ${name}: ${use} ==\n\n${packageText(name, notice).trim()}\n`);
  // The mark makes a browser read the file as UTF-8, whatever its headers say.
  const opening =
    '\uFEFFThe word data of Last Word is built from these packages, whose sources are on npm.\n';
  return [opening, ...sections].join('\n');
}
