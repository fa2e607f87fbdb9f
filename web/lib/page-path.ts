export const pagePath = (code: string): string => (code === 'en' ? '/' : `/${code}/`);
