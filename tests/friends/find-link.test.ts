import { expect, test } from 'vitest';
import { findLink } from '../../web/features/friends/find-link.ts';

test.each([
  ['https://words.example/#/c/4-ab_d', 'c/4-ab_d'],
  ['Beat this (https://words.example/#/c/4-abcd).\nAnn', 'c/4-abcd'],
  ['<https://words.example/#/c/4-abcd>', 'c/4-abcd'],
  ['http://192.168.1.5:8787/#/c/4-abcd', 'c/4-abcd'],
  ['https://mail.example/?url=https%3A%2F%2Fwords.example%2F%23%2Fc%2F4-abcd&data=5', 'c/4-abcd'],
  ['100% sure: words.example/#/daily/classic/2026-12-05%29.', 'daily/classic/2026-12-05'],
  ['See https://other.example/#/home and https://words.example/#/daily/classic!', 'daily/classic'],
  ['https://words.example/#/import/1.a-b_c.end.', 'import/1.a-b_c.end'],
  ['https://words.example/#/c/64-', 'c/64-'],
  ['Maya: http://192.168.1.5:8787/#/r/ab-c_d', 'r/ab-c_d'],
  ['https://words.example', ''],
  ['https://other.example/#/settings', undefined],
  ['', undefined],
])('%j opens %j', (message, path) => {
  expect(findLink(message, 'words.example')).toBe(path);
});
