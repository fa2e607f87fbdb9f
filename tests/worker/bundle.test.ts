import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// V8 keeps a script's text, and one wide character makes it keep all 7 MB of it in two bytes a character.
test("the worker's script has no character beyond Latin-1", () => {
  expect(readFileSync('dist/worker/index.js', 'utf8').match(/[\u0100-\uffff].{0,40}/)?.[0]).toBeUndefined();
});
