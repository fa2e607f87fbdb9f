import { type InLanguage, type LanguageCode, languageCodeOf, languageOf } from '../game/language.ts';
import type { Answer } from './lexicon.ts';

const NAMES = ['ALAN TURING', 'DONALD KNUTH', 'ADA LOVELACE', 'GRACE HOPPER', 'GORDON MOORE'];

/** In the order of the names. */
const DEFINITIONS: Partial<Record<LanguageCode, string[]>> = {
  en: [
    'mathematician and codebreaker who set out what a machine can compute',
    'author of The Art of Computer Programming and creator of TeX',
    'mathematician who published a program for the Analytical Engine in 1843',
    'naval officer who built an early compiler and paved the way for COBOL',
    'co-founder of Intel who foresaw the steady doubling of transistors on a chip',
  ],
  es: [
    'matemático que descifró códigos e ideó una máquina universal',
    'autor de El arte de programar ordenadores y creador de TeX',
    'matemática que en 1843 publicó un programa para la máquina analítica',
    'oficial de marina que creó uno de los primeros compiladores',
    'cofundador de Intel que previó chips cada vez más potentes',
  ],
  fr: [
    "mathématicien anglais qui a défini ce qu'une machine peut calculer",
    'auteur de grands livres sur les algorithmes et créateur de TeX',
    'mathématicienne qui a publié un programme de calcul dès 1843',
    'officière de marine, pionnière des compilateurs et du COBOL',
    "cofondateur d'Intel, qui a prédit le doublement des transistors",
  ],
  de: [
    'Mathematiker und Codeknacker, der zeigte, was Maschinen berechnen',
    'Autor von The Art of Computer Programming und Erfinder von TeX',
    'Mathematikerin, die 1843 ein Programm für eine Rechenmaschine schrieb',
    'Marineoffizierin, die einen frühen Compiler baute',
    'Mitgründer von Intel, der immer mehr Transistoren pro Chip voraussah',
  ],
  pt: [
    'matemático que decifrou códigos e fundou a computação',
    'criador do TeX e autor de livros sobre programação',
    'matemática que publicou um programa em 1843',
    'oficial da Marinha que criou um dos primeiros compiladores',
    'fundador da Intel que previu chips cada vez mais potentes',
  ],
  pl: [
    'matematyk, który łamał szyfry i opisał, co liczy maszyna',
    'autor „Sztuki programowania” i twórca systemu TeX',
    'matematyczka, która w 1843 roku wydała program dla maszyny',
    'oficer marynarki, twórczyni wczesnego kompilatora',
    'współzałożyciel Intela, przewidział rozwój procesorów',
  ],
};

export const pioneersIn = (rules: InLanguage): Answer[] =>
  NAMES.map((text, at) => ({
    text,
    key: languageOf(rules).fold(text),
    definition: DEFINITIONS[languageCodeOf(rules)]?.[at],
  }));
