import type { HintRules } from './hint-check.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);
const list = (text: string): string[] => text.split(',').map((item) => words(item).join(' '));

export const ENGLISH_HINTS: HintRules = {
  stopWords: words(`
    a an the and or but not no nor of to in on at by for from with as into than that which who whom whose
    is are was be being been has have having it its s t this these those you your their his her they them
    some any such so very something someone somebody act state quality manner relating`),
  formulas: list(`
    of or relating to, of or pertaining to, of or concerning, of or concerned with, of or involving,
    of or belonging to, of or characteristic of, of or associated with, of or related to, of or being,
    relating to, related to, pertaining to`),
  prefixes: words(`
    a ab anti auto be bi co counter de dis em en ex fore il im in inter ir micro mid mis mono multi non
    on out over post pre pro re semi sub super tele to trans tri un under uni up`),
  suffixes: words(`
    s es ed ing er est ly y ness ful less ment ion ation ition able ible al ial ic ical ive ous ity ty
    ish ist ism or ar ant ent ance ence ancy ency en ern ery ary ory age ure ee ess ette let dom hood ship
    ward wards th teen ify ize ise ate ian`),
  respellings: [
    [/$/, 'e'],
    [/i$/, 'y'],
    [/(.)\1$/, '$1'],
  ],
  families: list(`
    man men, woman women, child children, foot feet, tooth teeth, goose geese, mouse mice, louse lice,
    leaf leaves, life live lives, knife knives, wife wives, half halve halves, shelf shelve shelves,
    thief theft thieves, wolf wolves, loaf loaves, calf calves, hoof hooves, self selves,
    long length, strong strength, wide width, deep depth, broad breadth, high height, hot heat, full fill,
    young youth, proud pride, wise wisdom, poor poverty, angry anger, hungry hunger, fire fiery,
    two twice twelve twenty, three third thrice thirteen thirty, five fifth fifteen fifty, four forty,
    nine ninth, die dead death died dying, lie liar lying lied, tie tying, food feed fed, blood bleed bled,
    sing song sang sung, speak speech spoke spoken, think thought, sell sale sold, tell tale told,
    lose loss lost, choose choice chose chosen, prove proof, give gift gave given, fly flight flew flown,
    see sight saw seen, sit seat sat, born birth, do does did done deed, go goes going gone went,
    begin began begun, bend bent, bind bound, bite bitten, blow blew blown, break broke broken,
    bring brought, build built, buy bought, catch caught, come came, dig dug, draw drew drawn,
    drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feel felt, fight fought,
    find found, forget forgot forgotten, freeze froze frozen frost, get got, grow grew grown, hang hung,
    hear heard, hide hid hidden, hold held, keep kept, know knew known, lay laid, lead led, lend lent loan,
    light lit, make made, mean meant, meet met, pay paid, ride rode ridden, ring rang rung, rise risen raise,
    run ran, say said, seek sought, send sent, shake shook, shine shone, shoot shot, sink sank sunk,
    sleep slept, slide slid, spend spent, spin spun, stand stood, steal stole stolen, stick stuck,
    sting stung, strike struck, swear swore sworn, sweep swept, swim swam swum, swing swung,
    take took taken, teach taught, tear tore torn, throw threw thrown, wake woke woken, wear wore worn,
    weave wove woven, weep wept, win won, write wrote written`).map(words),
  masking: {
    stopWords: ['the', 'and'],
    endings: words(`
      able al ation ations e ed eer eers eful ely ement ements eness eor eors er ers es ful ible ic ied ier
      iers iful ily iment iments iness ing ings ion ions ior iors is ity ive ize ly ment ments ness or ors
      ous s y`),
  },
};
