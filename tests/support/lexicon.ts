import { lexiconOf } from '../../worker/lexicon.ts';

export const lexicon = lexiconOf({ language: 'en' });
