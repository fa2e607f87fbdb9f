/** False in a tab that is behind another, and in an app that has been put away. */
export const isInSight = (): boolean => !document.hidden;
