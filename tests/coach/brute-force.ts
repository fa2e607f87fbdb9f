// A second opinion on every figure that the coach gives. It shares no code with the engine or the solver:
// it tries every guess against every word, to the end of the game.

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export function marksOf(guess, word) {
  const spare = [...word].filter((letter, at) => guess[at] !== letter);
  const markAt = (letter, at) => {
    if (word[at] === letter) return 2;
    return spare.includes(letter) ? spare.splice(spare.indexOf(letter), 1).length : 0;
  };
  return [...guess].map(markAt).join('');
}

const placesOf = (guess, word) =>
  [...word].map((letter) => Number(guess.length > 1 ? guess === word : letter === guess)).join('');

function keepsClues(word, guess, marks) {
  const copies = (letter) => [...word].filter((each) => each === letter).length;
  const marked = (letter) => [...guess].filter((each, at) => each === letter && marks[at] !== '0').length;
  return [...guess].every(
    (letter, at) => (marks[at] !== '2' || word[at] === letter) && copies(letter) >= marked(letter),
  );
}

/** What a player knew after some moves of a game, and what each guess would come to from there. */
export function bruteForce({ rules, secret, moves }, { answers, rare, alphabet }) {
  const isWord = rules.mode === 'guess-the-word';
  const hitsCost = isWord || rules.mode === 'six-guesses';
  const reply = isWord ? marksOf : placesOf;
  const guessed = moves.flatMap(({ guess }) => guess ?? []);
  const hinted = moves.filter(({ letter }) => letter);
  const clues = isWord ? guessed : [...guessed, ...hinted.map(({ letter }) => letter)];
  const fits = (word) =>
    word.length === secret.length &&
    clues.every((guess) => reply(guess, word) === reply(guess, secret)) &&
    hinted.every(({ letter, position }) => word[position - 1] === letter);

  const vocabulary = answers.map(({ text }) => text);
  const atLevel = answers.filter(({ levels }) => !rules.level || levels.word === rules.level);
  const listed = atLevel.map(({ text }) => text).filter(fits);
  const words = listed.length > 0 ? listed : rare.filter(fits);
  const costOf = (guess, word) => (hitsCost || !reply(guess, word).includes('1') ? 1 : 0);
  const left = rules.budget - sum(guessed.map((guess) => costOf(guess, secret)));

  function familiesOf(guess, among) {
    const families = new Map();
    for (const word of among)
      families.set(reply(guess, word), [...(families.get(reply(guess, word)) ?? []), word]);
    if (!rules.evil) return [...families.values()];
    const told = ([word]) => sum([...reply(guess, word)].map(Number));
    return [...families.values()].sort((a, b) => b.length - a.length || told(a) - told(b)).slice(0, 1);
  }

  const isSolved = (word, played) =>
    played.includes(word) || (!isWord && [...word].every((letter) => played.includes(letter)));

  /** `word` stands for all that gave the same replies so far. */
  function isLegal(guess, played, word) {
    if (played.includes(guess)) return false;
    if (rules.difficulty === 'hard')
      return played.every((each) => keepsClues(guess, each, reply(each, word)));
    if (rules.difficulty !== 'strict') return true;
    return fits(guess) && played.every((each) => reply(each, guess) === reply(each, word));
  }

  function choices(among, played) {
    const all = isWord ? new Set([...vocabulary, ...words]) : [...alphabet, ...(hitsCost ? among : [])];
    return [...all].filter((guess) => isLegal(guess, played, among[0]));
  }

  const known = new Map();
  /** How many of the words perfect play finds; against the evil opponent, 1 if it wins. */
  function winsWith(guess, among, budget, before) {
    const played = [...before, guess];
    const winsIn = (family) => {
      if (isSolved(family[0], played)) return 1;
      const rest = guess.length > 1 && rules.mode === 'six-guesses' ? 0 : budget - costOf(guess, family[0]);
      if (rest === 0) return 0;
      if (family.length === 1 || (hitsCost && rest === 1 && !rules.evil)) return 1;
      const key = `${rest} ${family} ${[...played].sort()}`;
      if (!known.has(key))
        known.set(
          key,
          Math.max(...choices(family, played).map((next) => winsWith(next, family, rest, played))),
        );
      return known.get(key);
    };
    return sum(familiesOf(guess, among).map(winsIn));
  }

  function missesWith(guess, among) {
    const [kept] = familiesOf(guess, among);
    const telling = [...alphabet].filter((letter) => familiesOf(letter, kept)[0].length < kept.length);
    const later = kept.length > 1 ? Math.min(...telling.map((letter) => missesWith(letter, kept))) : 0;
    return costOf(guess, kept[0]) + later;
  }

  const leftBy = (guess) =>
    familiesOf(guess, words).flatMap((family) => family.map((word) => (word === guess ? 0 : family.length)));
  const mean = (numbers) => sum(numbers) / numbers.length;
  const isRight = (guess, word) => (guess.length > 1 ? word === guess : word.includes(guess));

  return {
    words,
    left,
    isWord,
    fits,
    isRare: listed.length === 0,
    isLegal: (guess) => isLegal(guess, clues, secret),
    hitChance: (guess) => mean(words.map((word) => Number(isRight(guess, word)))),
    winChance: (guess) => winsWith(guess, words, left, clues) / (rules.evil ? 1 : words.length),
    canWin: () => choices(words, clues).some((guess) => winsWith(guess, words, left, clues) > 0),
    misses: (guess) => missesWith(guess, words),
    meanLeft: (guess) => mean(leftBy(guess)),
    mostLeft: (guess) => Math.max(...leftBy(guess)),
    bits: (guess) => mean(leftBy(guess).map((size) => Math.log2(words.length / (size || 0.5)))),
  };
}
