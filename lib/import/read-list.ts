import { InputError } from '../model/input-error';
import { LIMITS } from '../model/limits';
import { formatNumber } from '../report/wording';
import { readDelimited } from './delimited';
import { meaningOf } from './headings';
import { readJson } from './json';
import { type Listing, listingOf } from './listing';
import type { Table } from './table';
import { decodeText } from './text';
import { readXlsx } from './xlsx';

/** The sheets that hold rows, the likeliest first. Anything but a workbook has one. */
export type Listings = [Listing, ...Listing[]];

const ZIP = [0x50, 0x4b, 3, 4];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
/** A comment or code fence before it is a fault that the JSON reader names best. */
const JSON_START = /^\s*(?:(?:```|\/\/).*\r?\n\s*)?(?:\{|\[\s*[{"\]])/;

export const LIST_FILE_TYPES = '.txt,.csv,.tsv,.tab,.xlsx,.xlsm,.json';

export function refuseLargeFile(bytes: number): void {
  if (bytes <= LIMITS.importBytes) return;
  throw new InputError(`A list can be ${LIMITS.importBytes / 2 ** 20} MB at most. Split this one into smaller files.`);
}

/** A file that is too large is refused unread. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  refuseLargeFile(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

function likelihood({ proposed: { source, anchor, targetPage }, headings, rows }: Listing): number {
  if (source === undefined) return 0;
  const signs = [meaningOf(headings[source] ?? ''), anchor ?? targetPage].filter((sign) => sign !== undefined);
  return signs.length * LIMITS.backlinks + rows.length;
}

function understand(tables: Table[]): Listings {
  const listings = tables.map(listingOf).filter(({ rows }) => rows.length > 0);
  const [best, ...others] = listings.sort((a, b) => likelihood(b) - likelihood(a));
  if (!best) throw new InputError('This list has no rows. Give one address a line, or a table of links.');
  if (listings.some(({ rows }) => rows.length > LIMITS.backlinks)) {
    throw new InputError(`A list can have ${formatNumber(LIMITS.backlinks)} rows at most. Split this one.`);
  }
  return [best, ...others];
}

export function readListText(text: string): Listings {
  refuseLargeFile(text.length);
  if (text.includes('\0')) {
    throw new InputError(
      'This file is not text in a known encoding: it holds NUL bytes. Save the list as “CSV UTF-8” or xlsx.',
    );
  }
  return understand([{ name: '', rows: JSON_START.test(text) ? readJson(text) : readDelimited(text) }]);
}

/** Goes by the content, since file names mislead. */
export function readListFile(bytes: Uint8Array): Listings {
  refuseLargeFile(bytes.length);
  const startsWith = (mark: number[]): boolean => mark.every((byte, index) => bytes[index] === byte);
  if (startsWith(OLD_OFFICE)) {
    throw new InputError('This is an old .xls file, or one with a password. Save it as xlsx or CSV, without one.');
  }
  return startsWith(ZIP) ? understand(readXlsx(bytes)) : readListText(decodeText(bytes));
}
