export const pagePath = (code: string): string => (code === 'en' ? '/' : `/${code}/`);

export const embedPath = (code: string): string => `/embed${pagePath(code)}`;
