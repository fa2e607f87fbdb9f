import { describe, expect, test } from 'vitest';
import { ENGLISH_HINTS } from '../../scripts/words/english-hints.ts';
import { everydayEnglish } from '../../scripts/words/english-packages.ts';
import { hintCheck } from '../../scripts/words/hint-check.ts';
import { ENGLISH, languageOf } from '../../shared/game/language.ts';

describe('in English', () => {
  const faultOf = hintCheck(ENGLISH_HINTS, new Set(everydayEnglish()), ENGLISH);

  test.each([
    ['info', 'information', 'is empty: "…" says nothing'],
    ['never', 'not ever', 'is empty: "not …" says nothing'],
    ['aerodynamic', 'of or relating to aerodynamics', 'is empty'],
    ['sadness', 'the state of being sad', 'is empty'],
    ['aback', '"taken aback"', 'is empty'],
    ['bound', 'move forward by leaps and bounds', 'is circular: it has to be masked'],
    ['enlarge', 'make large', 'is circular'],
    ['polar bear', 'a white bear', 'is circular'],
    ['café', 'a small Cafe', 'is circular'],
    ['dental', 'Of or relating to the teeth', 'is circular: "of or relating to"'],
    ['teapot', 'pot for brewing tea', 'gives the word away: "pot for brewing tea" has "pot"'],
    ['enlarge', 'make larger', 'gives the word away'],
    ['anew', 'in a new or different way', 'gives the word away'],
    ['unkind', 'lacking kindness', 'gives the word away'],
    ['beehive', 'a home for bees', 'gives the word away'],
    ['joyful', 'full of joy', 'gives the word away'],
    ['unstoppable', 'impossible to be stopped', 'gives the word away'],
    ['toothless', 'lacking teeth', 'gives the word away'],
    ['strength', 'being strong', 'gives the word away'],
    ['hot-air balloon', 'a basket under a heated bag', 'gives the word away'],
    ['teapot', 'a jug, as in "a pot of tea"', 'gives the word away'],
  ])('%s: "%s" is refused', (text, definition, fault) => {
    expect(faultOf(text, definition)).toContain(fault);
  });

  test.each([
    ['one telling word', 'abode', 'a home'],
    ['a number', 'dozen', '12'],
    ['a marked example', 'aback', 'by surprise, as in "taken aback"'],
    ['a stop word inside the secret', 'theatre', 'the place where plays are put on'],
    ['a word inside it by chance', 'carrot', 'a root that a rabbit eats'],
    ['a part whose remainder is no word', 'caravan', 'a home pulled by a car'],
    ['an ending that it shares', 'kindness', 'gentleness'],
    ['a prefix that it shares', 'unkind', 'unfriendly'],
  ])('%s is fair', (_, text, definition) => {
    expect(faultOf(text, definition)).toBeUndefined();
  });
});

describe('another language brings its own rules', () => {
  const spanish = {
    stopWords: ['el', 'la', 'de', 'lo', 'que'],
    formulas: ['relativo a'],
    prefixes: ['des'],
    suffixes: ['es'],
    respellings: [[/c$/, 'z']],
    families: [['ir', 'fue']],
    masking: { stopWords: [], endings: [] },
  };
  const faultOf = hintCheck(spanish, new Set(['gira', 'sol', 'luz', 'uso']), languageOf({ language: 'es' }));

  test.each([
    ['cosa', 'lo que', /^is empty/],
    ['dental', 'relativo a los dientes', /^is circular/],
    ['girasol', 'flor que mira al sol', /has "sol"$/],
    ['desuso', 'falta de uso', /has "uso"$/],
    ['luz', 'lo que dan las luces', /has "luces"$/],
    ['fue', 'pasado de ir', /has "ir"$/],
  ])('%s: "%s" is refused', (text, definition, fault) => {
    expect(faultOf(text, definition)).toMatch(fault);
  });
});
