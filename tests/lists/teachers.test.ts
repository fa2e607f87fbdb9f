// Lists as teachers type them, model-labelled. What each means was written before it was first read.
import { expect, test } from 'vitest';
import { lineOf } from '../../shared/lists/entries.ts';
import { oddEntries } from '../../shared/lists/odd.ts';
import { readList } from '../../shared/lists/read.ts';

const LISTS = [
  [
    'Year 2 Spellings – Autumn 1\n\ndoor\nfloor\npoor\nbecause\nfind\nkind',
    'door | floor | poor | because | find | kind',
  ],
  [
    'Group A: cat, mat, sat, hat\nGroup B: catch, match, patch, hatch',
    'cat | mat | sat | hat | catch | match | patch | hatch',
  ],
  ['1) knight 2) knee 3) knock 4) gnome 5) gnaw', 'knight | knee | knock | gnome | gnaw'],
  [
    'evaporation – when water turns into a gas\ncondensation – when a gas cools, and turns to liquid\nprecipitation- rain, snow, sleet or hail',
    'evaporation=when water turns into a gas | condensation=when a gas cools, and turns to liquid | precipitation=rain, snow, sleet or hail',
  ],
  [
    'Word\tLook\tCover\tWrite\tCheck\nisland\t\t\t\t\nanswer\t\t\t\t\nbuild\t\t\t\t',
    'island | answer | build',
  ],
  [
    'accident\tbelieve\tcentre\tdecide\nactual\tbicycle\tcentury\tdescribe\naddress\tbreath\tcertain\tdifferent',
    'accident | believe | centre | decide | actual | bicycle | century | describe | address | breath | certain | different',
  ],
  ["can't, didn't, hasn't, couldn't, it's, I'll", "can't | didn't | hasn't | couldn't | it's | I'll"],
  [
    'le chien = dog\nle chat = cat\nl’oiseau = bird\nla tortue = tortoise',
    "le chien=dog | le chat=cat | l'oiseau=bird | la tortue=tortoise",
  ],
  [
    'Dear parents,\nThis week we are learning the ‘igh’ sound.\n\nhigh\nnight\nlight\nbright\nright\n\nThank you!\nMrs Patel',
    'high | night | light | bright | right',
  ],
  ['there/their/they’re\nhere/hear\nsee/sea', "there | their | they're | here | hear | see | sea"],
  ['•\tpharaoh\n•\tpyramid\n•\tRiver Nile\n•\tsarcophagus', 'pharaoh | pyramid | River Nile | sarcophagus'],
  ['happy → happiness\nsad → sadness\nkind → kindness', 'happy=happiness | sad=sadness | kind=kindness'],
  [
    'Lernwörter Woche 12:\nder Frühling, die Blume, blühen, grün, draußen',
    'der Frühling | die Blume | blühen | grün | draußen',
  ],
  [
    'Mots de la dictée : une école, un élève, la maîtresse, écrire',
    'une école | un élève | la maîtresse | écrire',
  ],
  [
    'Nr;Słówko;Tłumaczenie\n1;kitchen;kuchnia\n2;bathroom;łazienka\n3;living room;salon',
    'kitchen=kuchnia | bathroom=łazienka | living room=salon',
  ],
  ['said  have  like  so\ndo  some  come  were', 'said | have | like | so | do | some | come | were'],
  [
    '1. necessary (one collar, two sleeves)\n2. separate (there is a rat in it)\n3. rhythm\n4. definite',
    'necessary=one collar, two sleeves | separate=there is a rat in it | rhythm | definite',
  ],
  ['Monday\nTuesday\nWednesday\nThursday\nFriday', 'Monday | Tuesday | Wednesday | Thursday | Friday'],
  [
    'habitat\nThe place where an animal lives.\n\npredator\nAn animal that hunts others.\n\nprey\nAn animal that is hunted.',
    'habitat=The place where an animal lives. | predator=An animal that hunts others. | prey=An animal that is hunted.',
  ],
  ['famous*\nnervous\nenormous*\njealous\n* challenge words', 'famous | nervous | enormous | jealous'],
  [
    'Henry VIII; Anne Boleyn; Thomas More; Hampton Court',
    'Henry VIII | Anne Boleyn | Thomas More | Hampton Court',
  ],
  [
    'brave (adj.) - not afraid\nwhisper (v.) - to speak softly\ncastle (n.) - a strong building',
    'brave=not afraid | whisper=to speak softly | castle=a strong building',
  ],
  ['1 would 6 water\n2 could 7 again\n3 should 8 half', 'would | water | could | again | should | half'],
  [
    'rain, train, paint,\nsnail, again, afraid,\nwait.',
    'rain | train | paint | snail | again | afraid | wait',
  ],
  [
    '| # | Word | Sentence |\n|---|------|----------|\n| 1 | **caught** | I caught the ball. |\n| 2 | **taught** | She taught us. |',
    'caught=I caught the ball. | taught=She taught us.',
  ],
  [
    'once in a blue moon\nunder the weather\nspill the beans\nbreak the ice',
    'once in a blue moon | under the weather | spill the beans | break the ice',
  ],
  [
    'Paris, France\nMadrid, Spain\nRome, Italy\nOslo, Norway',
    'Paris=France | Madrid=Spain | Rome=Italy | Oslo=Norway',
  ],
  [
    'SPELLING TEST 14/01\nNAME: __________\n1. thought __________\n2. through __________\n3. though __________',
    'thought | through | though',
  ],
  [
    'What do bees make? honey\nWhat do cows drink? water\nWhere do birds lay eggs? nest',
    'honey=What do bees make? | water=What do cows drink? | nest=Where do birds lay eggs?',
  ],
  [
    'Red group\nshop\nship\nfish\n\nBlue group\nshadow\nshiver\nfinish',
    'shop | ship | fish | shadow | shiver | finish',
  ],
];

const shown = (entries) => entries.map((entry) => lineOf(entry).replace('\t', '=')).join(' | ');

test.each(LISTS)('%j is on offer, once what is pointed out is removed', (text, meant) => {
  const offered = readList(text).flatMap(({ entries }) => {
    const odd = oddEntries(entries);
    return [entries, entries.filter((entry) => !odd.includes(entry))].map(shown);
  });
  expect(offered).toContain(meant);
});
