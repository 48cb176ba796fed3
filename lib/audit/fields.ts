import { t } from '#t';
import type { Cell, Columns } from '../export/csv';
import { formatNumber } from '../i18n/numbers';
import type { AuditRow, AuditSearch } from '../model/audit';
import { answerOf, HEALTH_LABELS } from '../report/audit-words';
import { shortAddress } from '../report/wording';

/** One fact about an address, for the table, a row's detail and the files alike. */
export interface Field {
  id: string;
  label: string;
  kind: 'address' | 'text' | 'word' | 'number';
  value: (row: AuditRow) => Cell;
}

type Definition = [label: string, kind: Field['kind'], value: (row: AuditRow, all: AuditRow[]) => Cell | undefined];

const yes = (holds: boolean | undefined): Cell => (holds ? t('common.yes') : null);

function redirectKind({ redirects, problem }: AuditRow): Cell {
  if (!redirects?.length) return null;
  if (problem === 'redirect-loop') return t('auditFields.loop');
  const statuses = redirects.map(([status]) => status).join(', ');
  return redirects.length > 1 ? t('auditFields.chain', { statuses }) : statuses;
}

const DEFINITIONS = {
  url: [t('common.address'), 'address', (row) => row.url],
  state: [t('auditFields.state'), 'word', (row) => HEALTH_LABELS[row.state]],
  answer: [t('common.status'), 'text', answerOf],
  title: [t('common.title'), 'text', (row) => row.title],
  place: [t('auditFields.place'), 'word', (row) => (row.isInternal ? t('common.internal') : t('common.outbound'))],
  type: [t('auditFields.type'), 'word', (row) => row.type],
  bytes: [t('auditFields.bytes'), 'number', (row) => row.bytes],
  ms: [t('auditFields.timeMs'), 'number', (row) => row.ms],
  depth: [t('common.depth'), 'number', (row) => row.depth],
  linksIn: [t('auditFields.linksIn'), 'number', (row) => row.linksIn],
  linksOut: [t('auditFields.linksOut'), 'number', (row) => row.linksOut],
  flow: [t('auditFields.linkFlow'), 'number', (row) => row.flow && Math.round(row.flow * 1e9) / 1e7],
  robots: [t('auditFields.robots'), 'word', (row) => row.robots],
  canonical: [t('auditFields.canonical'), 'address', (row) => row.canonical],
  redirect: [t('common.redirect'), 'word', redirectKind],
  endsAt: [t('auditFields.redirectsTo'), 'address', (row) => row.redirects?.at(-1)?.[1]],
  missingFragments: [
    t('common.missingFragments'),
    'text',
    (row) => row.missingFragments?.map((name) => `#${name}`).join(' '),
  ],
  duplicateOf: [t('auditFields.duplicateOf'), 'address', (row, all) => all[row.duplicateOf ?? -1]?.url],
  foundOn: [t('auditFields.foundOn'), 'address', (row, all) => all[row.foundOn ?? -1]?.url],
  inSitemap: [t('auditFields.inSitemap'), 'number', (row) => yes(row.inSitemap)],
  isPage: [t('auditFields.analysed'), 'number', (row) => yes(row.isPage)],
  isExcluded: [t('auditFields.excluded'), 'number', (row) => yes(row.isExcluded)],
} satisfies Record<string, Definition>;

export type FieldId = keyof typeof DEFINITIONS;

/** `all` is the whole audit, since rows refer to each other by index. The user's searches come last. */
export const auditFields = (all: AuditRow[], searches: AuditSearch[]): Field[] => [
  ...Object.entries<Definition>(DEFINITIONS).map(
    ([id, [label, kind, value]]): Field => ({ id, label, kind, value: (row) => value(row, all) ?? null }),
  ),
  ...searches.map(
    ({ name }, place): Field => ({
      id: `search-${place}`,
      label: t('auditFields.search', { place: place + 1, name }),
      kind: 'word',
      value: (row) => row.matches?.[place] ?? null,
    }),
  ),
];

export const isSearch = ({ id }: Field): boolean => id.startsWith('search-');

/** The address, then the fields with these ids, in their order. */
export const leadingFields = (fields: Field[], ids: string[]): Field[] =>
  ['url', ...ids].flatMap((id) => fields.filter((field) => field.id === id));

export function fieldText({ kind, value }: Field, row: AuditRow): string {
  const cell = value(row) ?? '';
  if (typeof cell === 'string') return kind === 'address' ? shortAddress(cell) : cell;
  return formatNumber(Number.isInteger(cell) ? cell : Number(cell.toPrecision(3)));
}

/** Each page that is known to link to the row, with the anchor. */
export const linksTo = (row: AuditRow, all: AuditRow[]): { page: string; anchor: string }[] =>
  (row.linkedFrom ?? []).map(([from, anchor]) => ({ page: all[from]?.url ?? '', anchor }));

export const exportColumns = (fields: Field[], all: AuditRow[]): Columns<AuditRow> => ({
  ...Object.fromEntries(fields.map(({ label, value }) => [label, value])),
  'Redirect path': (row) => row.redirects?.map((hop) => hop.join(' ')).join('\n') ?? null,
  'Linked from': (row) =>
    linksTo(row, all)
      .map(({ page, anchor }) => (anchor ? `${page} “${anchor}”` : page))
      .join('\n'),
});
