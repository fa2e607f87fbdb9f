import { counted, numeral, percent } from './locale.ts';

const words = (count: number): string => counted(count, { one: 'Wort', other: 'Wörter' });
const inGuesses = (count: number): string => `in ${counted(count, { one: 'Versuch', other: 'Versuchen' })}`;
const withMisses = (count: number): string =>
  count === 0 ? 'ohne Fehler' : `mit ${counted(count, { one: 'Fehler', other: 'Fehlern' })}`;
const fitted = (count: number): string => counted(count, { one: 'Wort passte', other: 'Wörter passten' });

export const SKILL_NAMES = {
  masterly: 'Meisterhaft',
  sharp: 'Clever',
  steady: 'Solide',
  adventurous: 'Wagemutig',
};

export const LUCK_NAMES = {
  charmed: 'Glückspilz',
  lucky: 'Etwas Glück',
  average: 'Im Schnitt',
  unlucky: 'Etwas Pech',
  against: 'Viel Pech',
};

export const REMARKS = {
  same: () => 'Genau das hätte auch der Coach gespielt.',
  asGood: (coach: string) => `Gut gewählt: mindestens so gut wie ${coach}, der Zug des Coachs.`,
  fine: (coach: string) => `Eine gute Wahl, auch wenn der Coach ${coach} gespielt hätte.`,
  fair: (coach: string) => `Ein ordentlicher Versuch, auch wenn der Coach ${coach} gespielt hätte.`,
  poor: (coach: string) => `Hier hätte der Coach ${coach} gespielt.`,

  yoursOnlyWord: (yours: string) =>
    `Dein ${yours} war das einzige Wort, das noch auf der Liste des Coachs stand.`,
  yoursInOnlyWord: (yours: string) =>
    `Dein ${yours} steckt im einzigen Wort, das noch auf der Liste des Coachs stand.`,
  yoursCouldWin: (yours: string, count: number) =>
    `Dein ${yours} war in 1 von ${numeral(count)} Fällen die Lösung.`,
  yoursSettles: (yours: string) =>
    `Wie auch immer markiert wird: Nach deinem ${yours} steht die Lösung fest.`,
  yoursLeaves: (yours: string, left: number) => `Im Schnitt lässt dein ${yours} ${words(left)} übrig.`,
  yoursLikely: (yours: string, chance: number) =>
    `Die Trefferchance für dein ${yours} lag bei ${percent(chance)}.`,
  yoursWins: (yours: string, chance: number) =>
    `Die beste Spielweise, die der Coach fand, gewinnt mit deinem ${yours} in ${percent(chance)} der Fälle.`,
  yoursKeeps: (yours: string, left: number) => `Dein ${yours} lässt dem Gegner ${words(left)}.`,
  yoursMisses: (yours: string, count: number) =>
    `Von deinem ${yours} aus ist der Gegner im Rest des Spiels ${withMisses(count)} zu schlagen.`,

  onlyWord: (coach: string) => `${coach} war das einzige Wort, das noch auf seiner Liste stand.`,
  inOnlyWord: (coach: string) => `${coach} steckt im einzigen Wort, das noch auf seiner Liste stand.`,
  couldWin: (coach: string, count: number, yours: string) =>
    `Sein ${coach} war in 1 von ${numeral(count)} Fällen die Lösung, dein ${yours} gehörte nicht zu den übrigen Wörtern.`,
  safer: (coach: string, its: number, yours: string, mine: number) =>
    `Die beste Spielweise, die er fand, gewinnt mit seinem ${coach} in ${percent(its)} der Fälle, mit deinem ${yours} in ${percent(mine)}.`,
  shadeSafer: (coach: string, yours: string) =>
    `Mit seinem ${coach} fand er ein paar Wege mehr zum Sieg als mit deinem ${yours}.`,
  likelier: (coach: string, its: number, yours: string, mine: number) =>
    `Die Trefferchance lag für sein ${coach} bei ${percent(its)}, für dein ${yours} bei ${percent(mine)}.`,
  shadeLikelier: (coach: string, yours: string) =>
    `Sein ${coach} hatte eine etwas höhere Trefferchance als dein ${yours}.`,
  settles: (coach: string, yours: string, most: number) =>
    `Wie auch immer markiert wird: Nach seinem ${coach} steht die Lösung fest, dein ${yours} kann dagegen ${words(most)} übrig lassen.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `Im Schnitt lässt sein ${coach} ${words(its)} übrig, dein ${yours} lässt ${words(mine)}.`,
  tellsMore: (coach: string, yours: string) =>
    `Im Schnitt verraten die Markierungen bei seinem ${coach} mehr als bei deinem ${yours}.`,
  beats: (coach: string, yours: string) =>
    `Mit seinem ${coach} fand er einen Weg, den Gegner zu schlagen, mit deinem ${yours} keinen.`,
  keeps: (coach: string, its: number, yours: string, mine: number) =>
    `Sein ${coach} lässt dem Gegner ${words(its)}, dein ${yours} ${words(mine)}.`,
  misses: (coach: string, its: number, yours: string, mine: number) =>
    `Er fand einen Weg, den Gegner zu schlagen: von seinem ${coach} aus ${withMisses(its)}, von deinem ${yours} aus ${withMisses(mine)}.`,

  rare: () => 'Jetzt passten nur noch seltene Wörter, und die behält der Coach für sich.',
  stumped: () => 'Der Coach kennt kein Wort, das hier passt. Du warst auf dich gestellt.',
  wholePhrase: () =>
    'Der Coach liest einen Satz Wort für Wort und kann einen Versuch aufs Ganze nicht beurteilen.',
  lastOfPhrase: () => 'Der letzte Versuch musste den Satz lösen, und den liest der Coach nur Wort für Wort.',
  definition: () =>
    'Du kanntest die Bedeutung, der Coach nicht. Dieser Versuch zählt also weder für noch gegen dich.',
  offList: () =>
    'Das passte zu allen Hinweisen, gehört aber nicht zu den Wörtern des Coachs und wird nicht bewertet.',
  hopeless: () =>
    'Hier fand auch der Coach keinen Weg mehr, den Gegner zu schlagen. Dieser Versuch wird nicht bewertet.',

  hintNarrowed: (before: number, after: number) =>
    `Der Tipp ließ ${words(after)} von ${numeral(before)} übrig.`,
  hintIdle: () => 'Der Tipp schloss kein Wort des Coachs aus.',
  hintBeyond: () => 'Der Tipp schloss alle Alltagswörter aus, die noch übrig waren.',
  hintDefinition: () =>
    'Der Coach kann keine Bedeutungen lesen, also schloss dieser Tipp keines seiner Wörter aus.',
};

export const COACH_TEXT = {
  title: 'Notizen vom Coach',
  unfinished: 'Der Coach wartet, bis das Spiel vorbei ist.',
  noWords: 'Der Coach kennt keine Wörter dieser Sprache und kann das Spiel nicht analysieren.',
  backToGame: 'Zurück zum Spiel',
  working: 'Der Coach liest dein Spiel…',
  stop: 'Stopp',
  stopped: 'Die Analyse wurde gestoppt.',
  failed: 'Der Coach ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal.',
  retry: 'Noch einmal',

  won: (answer: string, count: number) => `Du hast ${answer} ${inGuesses(count)} gefunden.`,
  lost: (answer: string) => `${answer} ist dir diesmal entwischt.`,
  skill: 'Können',
  luck: 'Glück',
  noScore: 'Nichts zu bewerten',
  noLuck: 'Spielte keine Rolle',
  unknownSecret:
    'Diese Lösung steht nicht auf der Liste des Coachs. Er hat jeden Versuch an den Wörtern gemessen, die er kennt.',
  phrase: 'Der Coach liest einen Satz Wort für Wort, seine Chancen sind also geschätzt.',
  evil: 'Der fiese Gegner behält immer so viele Wörter, wie er kann. Glück spielte also keine Rolle.',
  level: {
    easy: 'Der Coach zählt nur die leichten Wörter, denn aus ihnen stammt die Lösung.',
    medium: 'Der Coach zählt nur die mittleren Wörter, denn aus ihnen stammt die Lösung.',
    tough: 'Der Coach zählt nur die kniffligen Wörter, denn aus ihnen stammt die Lösung.',
  },

  match: 'Du und der Coach',
  you: 'Du',
  coach: 'Der Coach',
  coachPlaying: 'Spielt…',
  coachFailed: 'Konnte nicht spielen',
  wonIn: (count: number) => `Sieg ${inGuesses(count)}`,
  wonWith: (count: number) => `Sieg ${withMisses(count)}`,
  notFound: 'Nicht gefunden',
  ranOut: 'Keine Wörter mehr',
  race: {
    ahead: 'Du hast den Coach geschlagen!',
    level: 'Gleichstand zwischen dir und dem Coach.',
    behind: 'Diesmal liegt der Coach vorn.',
    neither: 'Das ist auch dem Coach entwischt.',
  },
  fairPlay: 'Der Coach hatte dasselbe Rätsel und dieselben Regeln, nahm keine Tipps und hat nicht gespickt.',
  fairPlayEvil:
    'Der Coach hatte denselben Gegner und dieselben Regeln, kann also bei einem anderen Wort gelandet sein.',

  chart: 'Noch mögliche Wörter',
  start: 'Start',
  found: 'Gelöst',
  rareCount: (count: number) => counted(count, { one: 'seltenes Wort', other: 'seltene Wörter' }),
  turns: 'Zug um Zug',
  turn: (number: number) => `Versuch ${number}`,
  hint: { count: 'Tipp: Anzahl', definition: 'Tipp: Bedeutung', letter: 'Tipp: Buchstabe' },
  hit: (guess: string) => `${guess} ist richtig.`,
  miss: (guess: string) => `${guess} ist falsch.`,
  fitted: (count: number) => `${fitted(count)} davor`,
  fittedBlanks: (count: number) => `${fitted(count)} in die Lücken`,
  onlyRare: (count: number) =>
    `Kein Alltagswort passte, nur ${counted(count, { one: 'selteneres', other: 'seltenere' })}.`,
  stillFitted: (count: number) => `${fitted(count)} am Ende noch`,
  survivors: 'Die fett gedruckten passten auch danach.',

  about: 'So wertet der Coach',
  aboutSkill:
    'Können vergleicht deinen Versuch mit dem des Coachs, nur mit dem Wissen, das du in dem Moment hattest. 100 heißt: Du hast so gut gewählt wie er.',
  aboutLuck:
    'Glück vergleicht die Antwort, die du bekamst, mit allen, die möglich waren. 50 ist Durchschnitt, und auf dein Können wirkt es sich nicht aus.',
};
