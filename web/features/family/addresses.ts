/** A daily's table or one day of it, or the results of a challenge. */
export const tableHref = (topic: string, date?: string): string =>
  `#/table/${topic}${date ? `/${date}` : ''}`;
