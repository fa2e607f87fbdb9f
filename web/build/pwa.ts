import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { ON_DEMAND } from '../lib/packs.ts';

/** Builds the service worker, with the list of every page's files. Each page writes its own manifest. */
export function pwa(): Plugin[] {
  return VitePWA({
    manifest: false,
    injectRegister: false,
    strategies: 'injectManifest',
    srcDir: 'features/install/service-worker',
    filename: 'sw.ts',
    injectManifest: {
      // A device keeps the icons of an app that it installs, and only stores and chat apps want the other pictures.
      globPatterns: ['**/{index.html,manifest.webmanifest}', 'icon{.svg,-192.png}', 'assets/**'],
      // An embed is never played offline.
      globIgnores: ['embed/**', '**/framed-*', `${ON_DEMAND}/**`],
      // The limit is on bytes before compression.
      maximumFileSizeToCacheInBytes: 8_000_000,
      rollupFormat: 'iife',
    },
    integration: {
      configureCustomSWViteBuild: (options) => void Object.assign(options, { logLevel: 'warn' }),
    },
  });
}
