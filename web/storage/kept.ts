import { Cell } from '../lib/cell.ts';
import { isEmbedded } from '../lib/embedded.ts';
import { notifyOnce } from '../lib/notice.ts';

type Area = 'localStorage' | 'sessionStorage';

/** A small value that survives a reload and follows other tabs. Its key names its format's version. */
export class Kept<T> extends Cell<T> {
  private readonly key: string;
  private readonly area: Area;

  /** `check` makes a value of whatever is stored, or of undefined. */
  constructor(name: string, check: (stored: unknown) => T, area: Area = 'localStorage') {
    // As with the database, an embed neither reads nor changes what the app keeps.
    const key = isEmbedded ? `embed.${name}` : name;
    const read = (): T => {
      try {
        return check(JSON.parse(globalThis[area].getItem(key) ?? ''));
      } catch {
        return check(undefined);
      }
    };
    super(read());
    this.key = key;
    this.area = area;
    addEventListener('storage', (event) => {
      if (event.key === key) this.value = read();
    });
  }

  /** With storage blocked or full, the value lasts as long as the page. */
  keep(value: T): void {
    this.value = value;
    try {
      if (value === undefined) globalThis[this.area].removeItem(this.key);
      else globalThis[this.area].setItem(this.key, JSON.stringify(value));
    } catch {
      notifyOnce('cannotKeep');
    }
  }
}
