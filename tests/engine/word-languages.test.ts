// What must hold for the words of every language that is offered.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { shortfalls } from '../../scripts/words/shortfalls.ts';
import { readWordData } from '../../scripts/words/sources.ts';
import { languageOf, WORD_LANGUAGES } from '../../shared/game/language.ts';
import { range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { deal } from '../../shared/referee/deal.ts';
import { play, show } from '../../shared/referee/play.ts';
import { seriesIn } from '../../shared/series.ts';
import { categoryNamesOf } from '../../shared/words/categories.ts';
import { keyOf } from '../../shared/words/lexicon.ts';
import { wordsOf } from '../../shared/words/word-set.ts';
import { titled } from '../../web/lib/titled.ts';
import { lexiconOf } from '../../worker/lexicon.ts';
import { lexiconIn } from '../support/lexicon.ts';

// A changed pool moves every daily, past and present. Add an edition, and its checksum here.
const PUBLISHED = {
  en: { 'guess-the-word 2026-12-01': '78924786671e6f78', 'classic 2026-12-01': 'af241108e9304317' },
  es: { 'guess-the-word-es 2026-12-01': '971a53023cb758d3', 'classic-es 2026-12-01': '8e32819f1f2bf143' },
  fr: { 'guess-the-word-fr 2026-12-01': '9ff2c1de2449d30e', 'classic-fr 2026-12-01': '16df82e0349aa924' },
  de: { 'guess-the-word-de 2026-12-01': '941a12ae768bf412', 'classic-de 2026-12-01': '9c05b9ba08f31dc5' },
  pl: { 'guess-the-word-pl 2026-12-01': '67e9a770a9d5f16d', 'classic-pl 2026-12-01': 'a26d8fa023911186' },
  pt: { 'guess-the-word-pt 2026-12-01': 'cefec812da938327', 'classic-pt 2026-12-01': '234447713d8038df' },
};

const GUESSES = {
  en: { least: 240_000, accepted: 'cats drove café', refused: 'london zzzzz' },
  es: { least: 480_000, accepted: 'años árboles tuviésemos dímelo', refused: 'madrid nino ñññ' },
  fr: { least: 325_000, accepted: 'sœurs chevaux fussions kilomètres', refused: "toulouse l'eau leau" },
  de: { least: 195_000, accepted: 'Straßen Häusern ging aufsteht schönem nicht', refused: 'hausern zzzzz' },
  pt: { least: 1_500_000, accepted: 'corações fizéssemos pães', refused: 'zzzzz fazêlo' },
  pl: { least: 1_750_000, accepted: 'żółwiem książkami niedobrego', refused: 'zolwiem zzzzz' },
};

const checksum = (pool) => createHash('sha256').update(JSON.stringify(pool)).digest('hex').slice(0, 16);

test('categories are named and ordered as their language writes them', () => {
  const namesIn = (language) => categoryNamesOf({ language }).map(titled);
  expect(namesIn('fr').slice(2, 5)).toEqual(['Cuisine', 'École', 'Expressions']);
  expect(namesIn('pl')).toEqual(expect.arrayContaining(['Las, łąka i ogród', 'Sławni Polacy']));
  expect(namesIn('pl').slice(-2)).toEqual(['Święta i zwyczaje', 'Zwierzęta']);
  expect(namesIn('pt')).toContain('Lugares do Brasil');
});

describe.each(WORD_LANGUAGES)('%s', (language) => {
  const { fold } = languageOf({ language });
  const data = readWordData(language, `shared/words/${language}`);
  const [worker, app] = [lexiconOf({ language }), lexiconIn(language)];
  const acceptedOf = async (words, lexicon) => {
    const verdicts = await Promise.all(words.map(fold).map(lexicon.accepts));
    return words.filter((_, at) => verdicts[at]);
  };

  test('has no faults, and enough of everything', () => {
    expect([...data.faults, ...shortfalls(language, data)]).toEqual([]);
  });

  test('has changed no published edition', () => {
    const checksums = seriesIn(language).flatMap(({ id }) =>
      data.daily[id].map(({ start, pool }) => [`${id} ${start}`, checksum(pool)]),
    );
    expect(Object.fromEntries(checksums)).toEqual(PUBLISHED[language]);
  });

  test('accepts its answers and inflected forms, but no names or jumbles', async () => {
    const { accepted = '', refused = '' } = GUESSES[language] ?? {};
    const words = Object.values(data.answers)
      .flatMap((answers) => answers.map(keyOf))
      .concat(accepted.match(/\S+/g) ?? []);
    for (const lexicon of [worker, app]) {
      expect(await acceptedOf(words, lexicon)).toEqual(words);
      expect(await acceptedOf(refused.split(' '), lexicon)).toEqual([]);
    }
  });

  test('has the same guesses in the worker as in the app', async () => {
    let count = 0;
    for (const length of range(WORD_LENGTHS)) {
      const words = wordsOf(await app.guesses(length), length);
      count += words.length;
      const sample = words
        .filter((_, at) => at % 97 === 0)
        .flatMap((word) => [word, word.slice(0, -1), `${word}a`]);
      expect(await acceptedOf(sample, worker)).toEqual(await acceptedOf(sample, app));
    }
    expect(count).toBeGreaterThanOrEqual(GUESSES[language]?.least ?? 1);
  });

  test('has the same answers in the worker as in the app', async () => {
    for (const length of range(WORD_LENGTHS))
      expect(await app.answers(length)).toEqual(await worker.pool({ mode: 'classic' }, length));
  });

  test('plays the pioneers, and defines them', async () => {
    const game = await deal({ mode: 'pioneers', language }, worker, () => 0);
    const { answer, definition } = await show(await play(game, { giveUp: true }, worker), worker);
    expect(answer).toBe('ALAN TURING');
    expect(definition).toMatch(/^mat/i);
  });
});
