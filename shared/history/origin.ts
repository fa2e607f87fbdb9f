/** Copies of one game that went on differently on two devices differ in their ids only after a `~`. */
export const originOf = ({ id }: { id: string }): string => id.replace(/~.*/, '');
