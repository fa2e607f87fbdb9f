import type { Plugin } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { SERIES } from '../../shared/series.ts';
import { MODE_NAMES } from '../../shared/text/modes.ts';
import { FORM_FACTORS, ICONS, SCENES, SCREENSHOTS } from './images.ts';

const icons = ICONS.map(({ file, size, purpose }) => ({
  src: `/${file}`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
}));

const SHORTCUTS = {
  ...Object.fromEntries(SERIES.map(({ id, name }) => [`daily/${id}`, name])),
  'guess-the-word': MODE_NAMES['guess-the-word'],
  statistics: 'Statistics',
};

const manifest: Partial<ManifestOptions> = {
  id: '/',
  name: 'Last Word',
  short_name: 'Last Word',
  description: 'Hangman and Guess the Word, with new puzzles every day.',
  categories: ['games', 'education'],
  theme_color: '#f7f1e5',
  background_color: '#f7f1e5',
  icons,
  shortcuts: Object.entries(SHORTCUTS).map(([path, name]) => ({
    name,
    url: `/#/${path}`,
    icons: icons.slice(0, 1),
  })),
  screenshots: SCREENSHOTS.map(({ file, scene, formFactor }) => {
    const { width, height, scale } = FORM_FACTORS[formFactor];
    const sizes = `${width * scale}x${height * scale}`;
    return { src: `/${file}`, sizes, type: 'image/png', form_factor: formFactor, label: SCENES[scene] };
  }),
};

export function pwa(): Plugin[] {
  return VitePWA({
    manifest,
    injectRegister: false,
    strategies: 'injectManifest',
    srcDir: 'features/install/service-worker',
    filename: 'sw.ts',
    // A device keeps the icons of an app that it installs, and only stores and chat apps want the other pictures.
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['index.html', 'icon.svg', 'assets/*', 'assets/en/*'],
      rollupFormat: 'iife',
    },
    integration: {
      configureCustomSWViteBuild: (options) => void Object.assign(options, { logLevel: 'warn' }),
    },
  });
}
