import { WORD_LANGUAGES } from '../shared/game/language.ts';
import {
  FIRST_DOWNLOAD_LIMIT,
  firstDownloadBytes,
  LANGUAGE_LIMIT,
  languageBytes,
  OFFLINE_LIMIT,
  offlineBytes,
  WORKER_LIMIT,
  workerBytes,
} from '../tests/support/sizes.ts';
import type { Row } from './row.ts';

const row = (what, bytes, limit, baseline) => ({
  what,
  measured: bytes.toLocaleString('en'),
  target: `≤ ${limit.toLocaleString('en')}`,
  baseline,
  met: bytes <= limit,
});

export async function measure(): Promise<Row[]> {
  return [
    ...WORD_LANGUAGES.map((code) =>
      row(
        `Gzipped bytes until a first visitor can type: ${code}`,
        firstDownloadBytes(code),
        FIRST_DOWNLOAD_LIMIT,
        'lightest peer 64,326',
      ),
    ),
    row(
      'Gzipped bytes kept for offline play',
      offlineBytes(),
      OFFLINE_LIMIT,
      'hello-wordl 708,207 before play',
    ),
    ...WORD_LANGUAGES.filter((code) => code !== 'en').map((code) =>
      row(`Gzipped bytes that a language adds: ${code}`, languageBytes(code), LANGUAGE_LIMIT),
    ),
    row('Gzipped bytes of the worker', workerBytes(), WORKER_LIMIT),
  ];
}
