import {
  FIRST_DOWNLOAD_LIMIT,
  firstDownloadBytes,
  OFFLINE_LIMIT,
  offlineBytes,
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
    row(
      'Gzipped bytes until a first visitor can type',
      firstDownloadBytes(),
      FIRST_DOWNLOAD_LIMIT,
      'lightest peer 64,326',
    ),
    row(
      'Gzipped bytes kept for offline play',
      offlineBytes(),
      OFFLINE_LIMIT,
      'hello-wordl 708,207 before play',
    ),
  ];
}
