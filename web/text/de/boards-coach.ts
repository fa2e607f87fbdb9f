import { counted, numeral } from './locale.ts';

const words = (count: number): string => counted(count, { one: 'Wort', other: 'Wörter' });
const allOf = (count: number): string => (count === 2 ? 'beide' : `alle ${count}`);

export const BOARDS_REMARKS = {
  sure: () => 'Ein sicheres Wort ist immer ein guter Zug.',
  seemedSure: () => 'Ein guter Versuch, aber die Lösung war ein Wort, das dem Coach fehlt.',
  yoursOnlyWord: (yours: string, board: number) =>
    `Dein ${yours} war das einzige Wort, das für Spielfeld ${board} noch auf der Liste des Coachs stand.`,
  yoursCouldSolve: (yours: string, count: number, board: number) =>
    `Dein ${yours} war eines von ${numeral(count)} Wörtern, die für Spielfeld ${board} übrig waren.`,
  yoursLeaves: (yours: string, left: number) =>
    `Im Schnitt lässt dein ${yours} insgesamt ${words(left)} übrig.`,

  onlyWord: (coach: string, board: number) =>
    `${coach} war das einzige Wort, das für Spielfeld ${board} noch auf seiner Liste stand.`,
  couldSolve: (coach: string, count: number, board: number, yours: string) =>
    `Sein ${coach} war eines von ${numeral(count)} Wörtern, die für Spielfeld ${board} übrig waren. Dein ${yours} gehörte auf keinem Spielfeld zu den übrigen Wörtern.`,
  likelier: (coach: string, yours: string) =>
    `Sein ${coach} hatte eine größere Chance, ein Spielfeld zu lösen, als dein ${yours}.`,
  safer: (coach: string, yours: string) =>
    `Mit seinem ${coach} fand er mehr Wege zum Sieg als mit deinem ${yours}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `Im Schnitt lässt sein ${coach} insgesamt ${words(its)} übrig, dein ${yours} ${numeral(mine)}.`,
  sooner: (coach: string, yours: string) =>
    `Nach seiner Rechnung gehen mit seinem ${coach} weniger Versuche verloren als mit deinem ${yours}.`,

  stumped: () =>
    'Eines der gesuchten Wörter steht nicht auf der Liste des Coachs, daher wird dieser Versuch nicht bewertet.',
  offList: () =>
    'Das passte zu einem Spielfeld, gehört aber nicht zu den Wörtern des Coachs und wird nicht bewertet.',
};

export const BOARDS_COACH_TEXT = {
  won: (boards: number, guesses: number) =>
    `Du hast ${allOf(boards)} Spielfelder in ${guesses} Versuchen gelöst.`,
  lost: (solved: number, boards: number) => `Du hast ${solved} von ${boards} Spielfeldern gelöst.`,
  solvedOf: (solved: number, boards: number) => `${solved} von ${boards} gelöst`,
  unknownSecrets:
    'Nicht jede Lösung steht auf der Liste des Coachs. Seine Zahlen und Wertungen beruhen nur auf den Wörtern, die er kennt.',
  fairPlay: 'Der Coach hatte dieselben Wörter und dieselben Regeln, nahm keine Tipps und hat nicht gespickt.',
  chart: 'Noch mögliche Wörter auf allen Spielfeldern',
  board: (board: number) => `Spielfeld ${board}`,
  solved: (board: number) => `Spielfeld ${board} gelöst`,
  outOfReach:
    'Ab hier war kein Sieg mehr möglich. Jeder Versuch wird nur daran gemessen, wie er beim Lösen der Spielfelder hilft.',
  byBoard: 'Spielfeld für Spielfeld',
  narrowed: (before: number, after: number) => `${words(before)}, danach ${numeral(after)}`,
  noneFitted: 'Kein Wort auf der Liste des Coachs passte',
  solvedOffList: 'Gelöst mit einem Wort, das dem Coach fehlt',
  solvedFrom: (before: number) => `${words(before)}, danach gelöst`,
};
