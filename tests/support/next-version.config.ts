// Builds the app as a later release would be: other code, the same words.
import { mergeConfig } from 'vite';
import config from '../../web/vite.config.ts';

export default mergeConfig(config, {
  plugins: [
    {
      name: 'next-version',
      enforce: 'pre',
      transform: (code, id) =>
        id.includes('/web/text/') ? code.replaceAll('Last Word', 'Next Word') : undefined,
    },
  ],
});
