export const BOARD_COUNTS = [2, 4, 8, 16, 32] as const;
export type BoardCount = (typeof BOARD_COUNTS)[number];

/** Those for which a friend can set the words in a link. */
export const CHALLENGE_COUNTS = [2, 4] as const satisfies BoardCount[];

export const boardCountOf = (count: unknown): BoardCount | undefined =>
  BOARD_COUNTS.find((each) => each === count);
