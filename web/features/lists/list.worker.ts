// Reads and writes lists off the page's thread.
import { unpackEntries } from '../../../shared/lists/entries.ts';
import { writeList } from '../../../shared/lists/write.ts';
import type { SavedList } from '../../storage/saved-list.ts';
import type { FileFault } from './decode.ts';
import { previews, type ReadJob } from './preview.ts';

addEventListener('message', ({ data }: MessageEvent<ReadJob | SavedList>) => {
  if ('entries' in data)
    return postMessage(new Blob([writeList(unpackEntries(data.entries), data)], { type: 'text/csv' }));
  try {
    postMessage(previews(data));
  } catch (error) {
    // Uncaught, it would pass for a worker that could not be fetched.
    console.error(error);
    postMessage({ code: 'unreadable' } satisfies FileFault);
  }
});
