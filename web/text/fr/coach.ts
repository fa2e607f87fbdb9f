import { counted, numeral, percent } from './locale.ts';

const words = (count: number): string => counted(count, { one: 'mot', other: 'mots' });
const guesses = (count: number): string => counted(count, { one: 'essai', other: 'essais' });
const misses = (count: number): string =>
  count === 0 ? 'sans erreur' : `avec ${counted(count, { one: 'erreur', other: 'erreurs' })}`;

export const SKILL_NAMES = {
  masterly: 'Magistrale',
  sharp: 'Affûtée',
  steady: 'Solide',
  adventurous: 'Audacieuse',
};

export const LUCK_NAMES = {
  charmed: 'Insolente',
  lucky: 'Plutôt bonne',
  average: 'Moyenne',
  unlucky: 'Plutôt mauvaise',
  against: 'Contre vous',
};

export const REMARKS = {
  same: () => 'Exactement ce que le coach aurait joué.',
  asGood: (coach: string) => `Bien vu : au moins aussi bon que ${coach}, le choix du coach.`,
  fine: (coach: string) => `Bon choix, même si le coach aurait joué ${coach}.`,
  fair: (coach: string) => `Pas mal, même si le coach aurait joué ${coach}.`,
  poor: (coach: string) => `Ici, le coach aurait joué ${coach}.`,
  yoursOnlyWord: (yours: string) => `Votre ${yours} était le seul mot restant sur la liste du coach.`,
  yoursInOnlyWord: (yours: string) => `Votre ${yours} est dans le seul mot restant sur la liste du coach.`,
  yoursCouldWin: (yours: string, count: number) =>
    `Votre ${yours} avait 1 chance sur ${numeral(count)} d’être la réponse.`,
  yoursSettles: (yours: string) =>
    `Quelles que soient les marques, votre ${yours} ne laisse aucun doute sur la réponse.`,
  yoursLeaves: (yours: string, left: number) => `En moyenne, votre ${yours} laisse ${words(left)}.`,
  yoursLikely: (yours: string, chance: number) =>
    `Votre ${yours} avait ${percent(chance)} de chances d’être juste.`,
  yoursWins: (yours: string, chance: number) =>
    `La meilleure stratégie trouvée par le coach gagne dans ${percent(chance)} des cas avec votre ${yours}.`,
  yoursKeeps: (yours: string, left: number) => `Votre ${yours} laisse ${words(left)} à l’adversaire.`,
  yoursMisses: (yours: string, count: number) =>
    `En partant de votre ${yours}, on peut battre l’adversaire ${misses(count)} d’ici la fin.`,
  onlyWord: (coach: string) => `${coach} était le seul mot restant sur sa liste.`,
  inOnlyWord: (coach: string) => `${coach} est dans le seul mot restant sur sa liste.`,
  couldWin: (coach: string, count: number, yours: string) =>
    `Son ${coach} avait 1 chance sur ${numeral(count)} d’être la réponse, et votre ${yours} n’était pas parmi les mots restants.`,
  safer: (coach: string, its: number, yours: string, mine: number) =>
    `La meilleure stratégie qu’il a trouvée gagne dans ${percent(its)} des cas avec son ${coach}, contre ${percent(mine)} avec votre ${yours}.`,
  shadeSafer: (coach: string, yours: string) =>
    `Il a trouvé un peu plus de façons de gagner avec son ${coach} qu’avec votre ${yours}.`,
  likelier: (coach: string, its: number, yours: string, mine: number) =>
    `Son ${coach} avait ${percent(its)} de chances d’être juste, contre ${percent(mine)} pour votre ${yours}.`,
  shadeLikelier: (coach: string, yours: string) =>
    `Son ${coach} avait un rien plus de chances d’être juste que votre ${yours}.`,
  settles: (coach: string, yours: string, most: number) =>
    `Quelles que soient les marques, son ${coach} ne laisse aucun doute sur la réponse, alors que votre ${yours} pourrait laisser ${words(most)}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `En moyenne, son ${coach} laisse ${words(its)}, et votre ${yours} laisse ${words(mine)}.`,
  tellsMore: (coach: string, yours: string) =>
    `En moyenne, les marques en disent plus avec son ${coach} qu’avec votre ${yours}.`,
  beats: (coach: string, yours: string) =>
    `Il a trouvé un moyen de battre l’adversaire avec son ${coach}, et aucun avec votre ${yours}.`,
  keeps: (coach: string, its: number, yours: string, mine: number) =>
    `Son ${coach} laisse ${words(its)} à l’adversaire, et votre ${yours} lui laisse ${words(mine)}.`,
  misses: (coach: string, its: number, yours: string, mine: number) =>
    `Il a trouvé un moyen de battre l’adversaire ${misses(its)} en partant de son ${coach}, et ${misses(mine)} en partant de votre ${yours}.`,
  rare: () => 'À ce stade, seuls des mots rares convenaient, et le coach les garde pour lui.',
  stumped: () => 'Le coach ne connaît aucun mot qui convienne ici : vous ne pouviez compter que sur vous.',
  wholePhrase: () =>
    'Le coach lit une phrase mot par mot : il ne peut pas juger un essai sur la phrase entière.',
  lastOfPhrase: () => 'Le dernier essai devait compléter la phrase, que le coach ne lit que mot par mot.',
  definition: () => 'Vous aviez la définition, pas le coach : cet essai ne compte ni pour ni contre vous.',
  offList: () =>
    'Cet essai respectait tout ce que vous saviez, mais ne fait pas partie des mots du coach : il n’est pas noté.',
  hopeless: () =>
    'À ce stade, le coach non plus n’a trouvé aucun moyen de battre l’adversaire : cet essai n’est pas noté.',
  hintNarrowed: (before: number, after: number) =>
    `L’indice a laissé ${words(after)} sur ${numeral(before)}.`,
  hintIdle: () => 'L’indice n’a écarté aucun des mots du coach.',
  hintBeyond: () => 'L’indice a écarté tous les mots courants qui restaient.',
  hintDefinition: () =>
    'Le coach ne sait pas lire les définitions : cet indice n’a écarté aucun de ses mots.',
};

export const COACH_TEXT = {
  title: 'Les notes du coach',
  unfinished: 'Le coach attend la fin de la partie.',
  noWords: 'Le coach ne connaît aucun mot dans cette langue : il ne peut pas analyser la partie.',
  backToGame: 'Retour à la partie',
  working: 'Le coach lit votre partie…',
  stop: 'Arrêter',
  stopped: 'L’analyse a été arrêtée.',
  failed: 'Le coach n’a pas pu être chargé. Vérifiez votre connexion, puis réessayez.',
  retry: 'Réessayer',
  won: (answer: string, count: number) => `Vous avez trouvé ${answer} en ${guesses(count)}.`,
  lost: (answer: string) => `${answer} vous a échappé cette fois.`,
  skill: 'Habileté',
  luck: 'Chance',
  noScore: 'Rien à juger',
  noLuck: 'N’a pas joué',
  unknownSecret:
    'Ce secret n’est pas sur la liste du coach : il a jugé chaque essai d’après les mots qu’il connaît.',
  phrase: 'Le coach lit une phrase mot par mot : ses probabilités sont des estimations.',
  evil: 'L’adversaire diabolique garde toujours le plus de mots possible : la chance n’a joué aucun rôle.',
  level: {
    easy: 'Le coach ne compte que les mots faciles, puisque le secret a été tiré parmi eux.',
    medium: 'Le coach ne compte que les mots moyens, puisque le secret a été tiré parmi eux.',
    tough: 'Le coach ne compte que les mots corsés, puisque le secret a été tiré parmi eux.',
  },
  match: 'Vous et le coach',
  you: 'Vous',
  coach: 'Le coach',
  coachPlaying: 'Il joue…',
  coachFailed: 'N’a pas pu jouer',
  wonIn: (count: number) => `Gagné en ${guesses(count)}`,
  wonWith: (count: number) => `Gagné ${misses(count)}`,
  notFound: 'Pas trouvé',
  ranOut: 'À court de mots',
  race: {
    ahead: 'Vous avez battu le coach !',
    level: 'Égalité entre vous et le coach.',
    behind: 'Le coach l’emporte cette fois.',
    neither: 'Le coach a séché, lui aussi.',
  },
  fairPlay: 'Le coach a joué avec le même secret et les mêmes règles, sans indice et sans tricher.',
  fairPlayEvil:
    'Le coach a affronté le même adversaire avec les mêmes règles : il a donc pu finir sur un autre mot.',
  chart: 'Mots encore possibles',
  start: 'Début',
  found: 'Trouvé',
  rareCount: (count: number) => counted(count, { one: 'mot rare', other: 'mots rares' }),
  turns: 'Coup par coup',
  turn: (number: number) => `Essai ${number}`,
  hint: { count: 'Indice : nombre', definition: 'Indice : définition', letter: 'Indice : lettre' },
  hit: (guess: string) => `${guess} est juste.`,
  miss: (guess: string) => `${guess} est une erreur.`,
  fitted: (count: number) => `${counted(count, { one: 'mot convenait', other: 'mots convenaient' })} avant`,
  fittedBlanks: (count: number) =>
    `${counted(count, { one: 'mot convenait', other: 'mots convenaient' })} aux cases vides`,
  onlyRare: (count: number) =>
    `Aucun mot courant ne convenait, seulement ${counted(count, { one: 'mot plus rare', other: 'mots plus rares' })}.`,
  stillFitted: (count: number) =>
    `${counted(count, { one: 'mot convenait', other: 'mots convenaient' })} encore à la fin`,
  survivors: 'Ceux en gras convenaient encore après.',
  about: 'Comment le coach note',
  aboutSkill:
    'L’habileté compare votre essai à celui du coach, d’après ce que vous pouviez voir à ce moment-là, et rien d’autre. 100 signifie que vous avez choisi aussi bien que lui.',
  aboutLuck:
    'La chance compare la réponse reçue à toutes celles que vous auriez pu recevoir. 50 est la moyenne, et elle n’a aucun effet sur votre habileté.',
};
