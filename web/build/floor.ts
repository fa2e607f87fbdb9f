/** The oldest browsers that must play and keep their history. Each page names them to those that are older. */
export const FLOOR = { safari: '15.4', chrome: '103', firefox: '115' } as const;

/** For scripts and styles. Workers and the service worker take it from the page's build. */
export const TARGET: string[] = Object.entries({ ...FLOOR, ios: FLOOR.safari }).map((pair) => pair.join(''));
