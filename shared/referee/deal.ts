import type { Game, Rules } from '../game/game.ts';
import { kindOf } from '../game/kinds.ts';
import { hasWords, languageOf } from '../game/language.ts';
import { MODE_RULES, range } from '../game/modes.ts';
import { isRefusal, type Refusal } from '../game/refusal.ts';
import { checkSecret, sizeOfSecret } from '../game/secret.ts';
import { seriesOf } from '../series.ts';
import type { WordSource } from '../words/lexicon.ts';
import { budgetOf } from './budget.ts';
import { drawSecret } from './draw.ts';
import { pick, type Random } from './random.ts';
import type { Deal, NewGame } from './requests.ts';

export interface DailyPuzzle {
  secret: string;
  category?: string | undefined;
}

/** Starts a game with a chosen or a random secret. */
export async function deal(request: NewGame, words: WordSource, random: Random): Promise<Game | Refusal> {
  const refusal = checkOptions(request);
  if (refusal) return refusal;
  return request.secret === undefined
    ? dealRandom(request, words, random)
    : dealChosen(request, request.secret, words);
}

export function dealDaily(request: Deal, { secret, category }: DailyPuzzle): Game {
  return {
    rules: { ...rulesOf(request, 'daily', sizeOfSecret(request, secret)), date: request.date, category },
    secret,
    moves: [],
  };
}

/** Refuses an option that would otherwise be ignored in silence. */
export function checkOptions(request: NewGame): Refusal | undefined {
  if (request.secret === undefined && !hasWords(request)) return { code: 'no-words' };
  const allowed = ['mode', 'language', 'difficulty', ...optionsFor(request)];
  const unset = (value: unknown): boolean => value === undefined || (value === false && !request.date);
  const [option] =
    Object.entries(request).find(([name, value]) => !unset(value) && !allowed.includes(name)) ?? [];
  return option ? { code: 'bad-option', option } : undefined;
}

function optionsFor(request: Deal): (keyof NewGame)[] {
  if (request.date !== undefined) return seriesOf(request) ? ['date'] : [];
  const options = kindOf(request).options(request);
  return request.secret === undefined ? [...options, 'avoid'] : options;
}

async function dealChosen(request: Deal, typed: string, words: WordSource): Promise<Game | Refusal> {
  const secret = checkSecret(request, typed);
  if (isRefusal(secret)) return secret;
  const length = sizeOfSecret(request, secret);
  if (request.length && request.length !== length) return { code: 'wrong-length', length: request.length };
  const rules = rulesOf(request, 'chosen', length);
  if (!kindOf(request).guessesWords) return { rules, secret, moves: [] };

  const { code, fold, small } = languageOf(rules);
  if (!(await words.accepts(fold(secret))))
    return { rules: { ...rules, anyLetters: true }, secret, moves: [] };
  // A phone puts a capital on any word. In English only a name has one, and the dictionary has no names.
  return { rules, secret: code === 'en' ? small(secret) : secret, moves: [] };
}

async function dealRandom(request: NewGame, words: WordSource, random: Random): Promise<Game | Refusal> {
  const { mode, category, level, evil, avoid } = request;
  if (MODE_RULES[mode].secrets === 'friend') return { code: 'secret-needed' };
  const length = request.length ?? pick(range(kindOf(request).lengths), random);
  const rules: Rules = { ...rulesOf(request, 'random', length), category, level, evil: evil || undefined };
  const secret = drawSecret(await words.pool(rules, length), rules, random, avoid);
  return secret === undefined ? { code: 'unknown-category' } : { rules, secret, moves: [] };
}

export function rulesOf(request: Deal, source: Rules['source'], length: number): Rules {
  const { mode, language, difficulty } = request;
  const limited = kindOf(request).guessesWords && difficulty !== 'normal';
  return {
    mode,
    language,
    source,
    budget: budgetOf(request, length),
    difficulty: limited ? difficulty : undefined,
  };
}
