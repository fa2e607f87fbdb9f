// Few files: the page must name those that it loads, and a service worker fetches them one by one.
// What only a later screen needs, such as a heavy library, is in no group, and so comes with that screen.
import { normalizePath, type Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;
type Test = (id: string, graph: Graph) => boolean;

/** Windows gives module ids with backslashes. */
const pathLike =
  (pattern: RegExp) =>
  (id: string): boolean =>
    pattern.test(normalizePath(id));

/** Passes a module that must have loaded before one that passes `test` can run. */
const neededBy =
  (test: Test): Test =>
  (id, graph) => {
    const users = new Set([id]);
    for (const user of users) {
      if (test(user, graph)) return true;
      for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
    }
    return false;
  };

const isInPage = neededBy(pathLike(/app\/main\.tsx/));

const isLoadedByPage: Test = (id, graph) =>
  graph.getModuleInfo(id)?.dynamicImporters.some((importer) => isInPage(importer, graph)) ?? false;

const isScreens = pathLike(/app\/(screens|embed\/framed-screen)\.tsx/);

const isPartOfPlay: Test = (id, graph) => isLoadedByPage(id, graph) && !isScreens(id);

const nameIf =
  (test: Test, name: string) =>
  (id: string, graph: Graph): string | null =>
    test(id, graph) ? name : null;

export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'first', tags: ['$initial'] },
  {
    name: 'base',
    test: pathLike(/text\/(formats|\w+\/(locale|boards))|game\/(boards|board-counts|full-heading)\.ts/),
  },
  // With its own styles, since a first visitor may begin here.
  { name: 'boards', test: pathLike(/game\/boards\/\w[\w-]*\.\w+$|BoardsScreen/) },
  { name: nameIf(neededBy(isLoadedByPage), 'styles'), test: /\.css$/ },
  { name: 'advice', test: pathLike(/word\/advice|HeldUp|DayOffer|app\/Notice|table\/replay/) },
  { name: 'reader', test: pathLike(/storage\/read-game|played-lately/) },
  { name: 'hangman', test: pathLike(/HangmanGame|HangmanView|hangman\/narrator/) },
  { name: 'ciphers', test: /@noble/ },
  { name: nameIf(neededBy(isPartOfPlay), 'common'), minShareCount: 2 },
  { name: nameIf(neededBy(pathLike(/app\/screens\.tsx/)), 'screens') },
];
