/** A category's name as a heading. It is in the words' language, so no catalogue has it. */
export const titled = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
