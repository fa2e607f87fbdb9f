// Fields narrower than a byte, written straight into base64url characters, highest bit first.

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** A value that the layout has no place for, or bits that follow no layout. */
export class Misfit extends Error {}

/** What the work gives, unless it meets a misfit. */
export function unlessMisfit<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Misfit) return undefined;
    throw error;
  }
}

const widthFor = (choices: number): number => 32 - Math.clz32(choices - 1);

/** Five marks fill eight bits, and five of 26 letters fill 24. */
const GROUP = 5;

export class BitWriter {
  private bits = '';

  /** One of so many choices, counted from 0. */
  choice(value: number, choices: number): void {
    if (!Number.isInteger(value) || value < 0 || value >= choices) throw new Misfit();
    if (choices > 1) this.bits += value.toString(2).padStart(widthFor(choices), '0');
  }

  item<T>(item: T, items: readonly T[]): void {
    this.choice(items.indexOf(item), items.length);
  }

  items<T>(list: readonly T[], items: readonly T[]): void {
    const values = list.map((item) => items.indexOf(item));
    if (values.includes(-1)) throw new Misfit();
    for (let at = 0; at < values.length; at += GROUP) {
      const group = values.slice(at, at + GROUP);
      const sum = group.reduceRight((total, value) => total * items.length + value);
      this.choice(sum, items.length ** group.length);
    }
  }

  /** Gives the flag back, for what depends on it. */
  flag(isSet: boolean): boolean {
    this.bits += isSet ? '1' : '0';
    return isSet;
  }

  /** Any whole number, in fewest bits when it is under `usual`, a power of two: an exponential Golomb code. */
  number(value: number, usual = 1): void {
    let [rest, span] = [value, usual];
    for (; this.flag(rest >= span); span *= 2) rest -= span;
    this.choice(rest, span);
  }

  base64(text: string): void {
    for (const digit of text) this.choice(DIGITS.indexOf(digit), 64);
  }

  text(): string {
    return this.bits.replace(/.{1,6}/g, (six) => DIGITS.charAt(Number.parseInt(six.padEnd(6, '0'), 2)));
  }
}

export class BitReader {
  private at = 0;
  private digit = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  flag(): boolean {
    const place = this.at % 6;
    if (place === 0) {
      if (this.at >= this.text.length * 6) throw new Misfit();
      this.digit = DIGITS.indexOf(this.text.charAt(this.at / 6));
    }
    this.at++;
    return (this.digit & (32 >> place)) > 0;
  }

  choice(choices: number): number {
    let value = 0;
    for (let left = widthFor(choices); left > 0; left--) value = value * 2 + Number(this.flag());
    if (value >= choices) throw new Misfit();
    return value;
  }

  item<T>(items: readonly T[]): T {
    return items[this.choice(items.length)] as T;
  }

  items<T>(count: number, items: readonly T[]): T[] {
    const list: T[] = [];
    while (list.length < count) {
      const size = Math.min(GROUP, count - list.length);
      let sum = this.choice(items.length ** size);
      for (let at = 0; at < size; at++, sum = Math.floor(sum / items.length))
        list.push(items[sum % items.length] as T);
    }
    return list;
  }

  number(max: number, usual = 1): number {
    let [value, span] = [0, usual];
    for (; value <= max && this.flag(); span *= 2) value += span;
    value += this.choice(span);
    if (value > max) throw new Misfit();
    return value;
  }

  base64(length: number): string {
    let text = '';
    while (text.length < length) text += DIGITS.charAt(this.choice(64));
    return text;
  }

  /** Only padding may be left. */
  end(): void {
    while (this.at < this.text.length * 6) if (this.flag()) throw new Misfit();
  }
}
