export interface Item {
  /** The name of the array that it is in. */
  field: string;
  json: string;
}

/** Cuts a JSON object's arrays into their items as its text comes in, since it may be too long for one string. */
export class Splitter {
  /** The text so far, with those arrays left empty. */
  outline = '';
  private depth = 0;
  private isQuoted = false;
  private isEscaped = false;
  /** Set while within one of the arrays. */
  private field: string | undefined;
  private itemSoFar = '';

  /** Gives the items that end in this piece of the text. */
  push(text: string): Item[] {
    const items: Item[] = [];
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const sign = text[at];
      if (this.isEscaped) this.isEscaped = false;
      else if (sign === '"') this.isQuoted = !this.isQuoted;
      else if (this.isQuoted) this.isEscaped = sign === '\\';
      else if (sign === '[' || sign === '{') {
        if (++this.depth !== 2 || sign === '{') continue;
        this.outline += text.slice(from, at + 1);
        this.field = /"(\w+)"\s*:\s*\[$/.exec(this.outline.slice(-200))?.[1] ?? '';
        from = at + 1;
      } else if (sign === ',' || sign === ']' || sign === '}') {
        if (this.depth === 2 && this.field !== undefined) {
          const json = (this.itemSoFar + text.slice(from, at)).trim();
          if (json) items.push({ field: this.field, json });
          this.itemSoFar = '';
          from = sign === ',' ? at + 1 : at;
          if (sign !== ',') this.field = undefined;
        }
        if (sign !== ',') this.depth--;
      }
    }
    this[this.field === undefined ? 'outline' : 'itemSoFar'] += text.slice(from);
    return items;
  }
}
