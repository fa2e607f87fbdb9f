import { boardCountOf } from '../game/board-counts.ts';
import { wordsOf } from '../game/boards.ts';
import type { Game, Rules } from '../game/game.ts';
import { kindOf } from '../game/kinds.ts';
import { hasWords, languageOf } from '../game/language.ts';
import { MODE_RULES, range } from '../game/modes.ts';
import { isRefusal, type Refusal } from '../game/refusal.ts';
import { checkSecret, checkSecrets, sizeOfSecret } from '../game/secret.ts';
import { seriesOf } from '../series.ts';
import type { WordSource } from '../words/lexicon.ts';
import { budgetOf } from './budget.ts';
import { drawSecret, drawSecrets } from './draw.ts';
import { pick, type Random } from './random.ts';
import type { Deal, NewGame, Switch } from './requests.ts';

export interface DailyPuzzle {
  secret: string;
  category?: string | undefined;
}

/** Starts a game with a chosen or a random secret. */
export async function deal(request: NewGame, words: WordSource, random: Random): Promise<Game | Refusal> {
  const refusal = checkOptions(request);
  if (refusal) return refusal;
  const { secret, secrets, boards = boardCountOf(secrets?.length) } = request;
  if (secret !== undefined) return dealChosen(request, checkSecret(request, secret), words);
  if (!secrets) return dealRandom(request, words, random);
  return dealChosen({ ...request, boards }, checkSecrets({ ...request, boards }, secrets), words);
}

/** The tiles of a secret, or of each of its words if there are several boards. */
export const lengthOf = (request: Pick<Deal, 'language' | 'boards'>, secret: string): number =>
  sizeOfSecret(request, wordsOf(request, secret)[0] as string);

export function dealDaily(request: Deal, { secret, category }: DailyPuzzle): Game {
  return {
    rules: { ...rulesOf(request, 'daily', lengthOf(request, secret)), date: request.date, category },
    secret,
    moves: [],
  };
}

/** Refuses an option that would otherwise be ignored in silence. */
export function checkOptions(request: NewGame): Refusal | undefined {
  const { secret, secrets, boards } = request;
  const isChosen = (secret ?? secrets) !== undefined;
  if (!isChosen && !hasWords(request)) return { code: 'no-words' };
  const options = boards || secrets ? optionsForBoards(request) : ['difficulty', ...optionsFor(request)];
  const switches = isChosen ? Object.keys(switchesOf(request)) : [];
  const allowed = ['mode', 'language', ...options, ...switches];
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

function optionsForBoards(request: Deal): (keyof NewGame)[] {
  const normal: (keyof NewGame)[] = request.difficulty === 'normal' ? ['difficulty'] : [];
  if (request.date !== undefined)
    return [...normal, 'date', ...(seriesOf(request) ? (['boards'] as const) : [])];
  if (!kindOf(request).guessesWords) return ['difficulty', ...optionsFor(request)];
  return [...normal, 'boards', 'length', request.secrets ? 'secrets' : 'avoid'];
}

async function dealChosen(
  request: Deal,
  secret: string | Refusal,
  words: WordSource,
): Promise<Game | Refusal> {
  if (isRefusal(secret)) return secret;
  const length = lengthOf(request, secret);
  if (request.length && request.length !== length) return { code: 'wrong-length', length: request.length };
  const rules = rulesOf(request, 'chosen', length);
  if (!kindOf(request).guessesWords) return { rules, secret, moves: [] };

  const { code, fold, small } = languageOf(rules);
  const verdicts = await Promise.all(wordsOf(rules, fold(secret)).map((word) => words.accepts(word)));
  if (verdicts.includes(false)) return { rules: { ...rules, anyLetters: true }, secret, moves: [] };
  // A phone puts a capital on any word. In English only a name has one, and the dictionary has no names.
  return { rules, secret: code === 'en' ? small(secret) : secret, moves: [] };
}

async function dealRandom(request: NewGame, words: WordSource, random: Random): Promise<Game | Refusal> {
  const { mode, category, level, evil, avoid } = request;
  if (MODE_RULES[mode].secrets === 'friend') return { code: 'secret-needed' };
  const length = request.length ?? pick(range(kindOf(request).lengths), random);
  const rules: Rules = { ...rulesOf(request, 'random', length), category, level, evil: evil || undefined };
  const draw = rules.boards ? drawSecrets : drawSecret;
  const secret = draw(await words.pool(rules, length), rules, random, avoid);
  return secret === undefined ? { code: 'unknown-category' } : { rules, secret, moves: [] };
}

export function rulesOf(request: Deal, source: Rules['source'], length: number): Rules {
  const { mode, language, boards, difficulty } = request;
  const limited = kindOf(request).guessesWords && difficulty !== 'normal';
  return {
    mode,
    language,
    source,
    boards,
    budget: budgetOf(request, length),
    difficulty: limited ? difficulty : undefined,
    ...switchesOf(request),
  };
}

/** A switch that is off, or has no effect in the mode, goes unsaid. */
export const switchesOf = (request: Pick<Deal, 'mode' | Switch>): Pick<Rules, Switch> => ({
  noHints: request.noHints || undefined,
  noGivingUp: request.noGivingUp || undefined,
  smallLetters: request.smallLetters || undefined,
  anyGuess: (request.anyGuess && kindOf(request).guessesWords) || undefined,
});
