import { expect, test, vi } from 'vitest';
import { auditFields, exportColumns } from '../../lib/audit/fields';
import { directoryAt } from '../../lib/crawl/ranking/directory';
import { whyLabel } from '../../lib/model/why';

// The worst translation: every message is the same word.
vi.mock('#t', () => ({ t: () => 'xx' }));

test('an audit’s export keeps every column, under its English heading', () => {
  const fields = auditFields([], [{ name: 'price' }]);
  const headings = Object.keys(exportColumns(fields, []));
  expect(headings).toHaveLength(fields.length + 2);
  expect(headings).toEqual(expect.arrayContaining(['Address', 'Status', 'Search 1: price', 'Linked from']));
});

test('a crawl that was stored in another language still knows its links directory', () => {
  const url = new URL('https://partner.example/roses');
  const why = 'category of a links directory';
  expect(directoryAt({ why, score: 110 }, url, false)).toEqual({ prefix: '/roses', score: 110 });
  expect(directoryAt({ why: 'xx', score: 110 }, url, false)).toBeNull();
  expect(whyLabel(why)).toBe('xx');
});
