// A worker of its own, so that the library is loaded only for a workbook.
import { sheetsOf } from './workbook.ts';

addEventListener('message', async ({ data }: MessageEvent<ArrayBuffer>) =>
  postMessage(await sheetsOf(new Uint8Array(data))),
);
