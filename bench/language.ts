// BENCH_LANGUAGE=pl times the first visit, key presses, guesses at the worker, the review and the solver in that language.
import { inLanguage, WORD_LANGUAGES, type WordLanguage } from '../shared/game/language.ts';
import { pagePath } from '../web/lib/page-path.ts';

export const CODE = (process.env.BENCH_LANGUAGE ?? 'en') as WordLanguage;
if (!WORD_LANGUAGES.includes(CODE)) throw new Error(`BENCH_LANGUAGE is one of ${WORD_LANGUAGES.join(', ')}.`);

export const PAGE = pagePath(CODE);
export const IN_LANGUAGE = inLanguage(CODE);
