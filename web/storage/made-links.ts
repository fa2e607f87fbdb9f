import * as v from 'valibot';
import { Shelf } from './shelf.ts';

const Schema = v.object({ version: v.literal(1), id: v.string() });

export const madeLinks = new Shelf('madeLinks', 1, Schema, (here) => here);
