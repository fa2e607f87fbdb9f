import type { ManifestOptions } from 'vite-plugin-pwa';
import type { WordLanguage } from '../../shared/game/language.ts';
import { seriesIn } from '../../shared/series.ts';
import { pagePath } from '../lib/page-path.ts';
import { FORM_FACTORS, ICONS, SCREENSHOTS } from './images.ts';
import type { PageText } from './pages.ts';

const icons = ICONS.map(({ file, size, purpose }) => ({
  src: `/${file}`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
}));

/** One app, whichever page it is installed from. It opens on that page. */
export function manifestOf(code: WordLanguage, text: PageText): Partial<ManifestOptions> {
  const [word, hangman] = seriesIn(code).map(({ id }) => `daily/${id}`);
  const shortcuts = [
    [word, text.dailyWord],
    [hangman, text.dailyHangman],
    ['guess-the-word', text.randomWord],
    ['statistics', text.statistics],
  ] as const;
  return {
    id: '/',
    scope: '/',
    start_url: pagePath(code),
    display: 'standalone',
    lang: code,
    name: 'Last Word',
    short_name: 'Last Word',
    description: text.description,
    categories: ['games', 'education'],
    theme_color: '#f7f1e5',
    background_color: '#f7f1e5',
    icons,
    shortcuts: shortcuts.map(([path, name]) => ({
      name,
      url: `${pagePath(code)}#/${path}`,
      icons: icons.slice(0, 1),
    })),
    screenshots: SCREENSHOTS.map(({ file, scene, formFactor }) => {
      const { width, height, scale } = FORM_FACTORS[formFactor];
      const sizes = `${width * scale}x${height * scale}`;
      return {
        src: `/${file}`,
        sizes,
        type: 'image/png',
        form_factor: formFactor,
        label: text.scenes[scene],
      };
    }),
  };
}
