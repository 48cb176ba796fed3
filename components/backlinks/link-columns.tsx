import type { JSX } from 'preact';
import { t } from '#t';
import { unagreedFlags } from '../../lib/backlinks/concerns';
import { gravityOf, type Listed } from '../../lib/backlinks/query';
import { LANGUAGE } from '../../lib/i18n/language';
import { CONCERN_LABELS, listFlags, UNREAD_LABELS } from '../../lib/report/backlink-words';
import { shortAddress } from '../../lib/report/wording';
import type { Column } from '../table/columns';
import { Chip } from '../ui/Chip';
import { lookOf } from './standing';

const DAY = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: 'medium' });

/** What there is to say beside the status. */
function remarkOn({ row, concerns }: Listed): string {
  const flags = row.status === 'weakened' && row.seen ? unagreedFlags(row, row.seen.flags) : null;
  return [
    row.unread && t('linkColumns.unread', { reason: UNREAD_LABELS[row.unread.reason] }),
    flags && (listFlags(flags, row.seen?.uncertain) || t('linkColumns.asAgreed')),
    ...concerns.filter((concern) => concern !== row.status).map((concern) => CONCERN_LABELS[concern]),
  ]
    .filter(Boolean)
    .join(' · ');
}

function quietRemark({ row }: Listed): string | undefined {
  if (row.pending) return t('common.inThisRun');
  return row.status === 'doubtful' ? t('linkColumns.laterCheckDecides') : undefined;
}

function Remark({ item }: { item: Listed }): JSX.Element {
  const remark = remarkOn(item);
  if (!remark) return <span class="muted">{quietRemark(item)}</span>;
  return (
    <span class={item.concerns.length ? 'concern' : 'muted'} data-tone="warn" title={remark}>
      {remark}
    </span>
  );
}

function Source({ address }: { address: string }): JSX.Element {
  const [host, ...path] = shortAddress(address).split(/(?=\/)/);
  return (
    <>
      <strong>{host}</strong>
      <span class="muted">{path.join('')}</span>
    </>
  );
}

const anchorOf = ({ row }: Listed): string | undefined => row.seen?.anchor ?? row.anchor;
const targetOf = ({ row }: Listed): string | undefined => row.seen?.url ?? row.targetPage;

export const LINK_COLUMNS: Column<Listed>[] = [
  {
    id: 'source',
    label: t('linkColumns.page'),
    width: '3.2fr',
    cell: ({ row }) => <Source address={row.source} />,
    sortKey: ({ row }) => row.source.replace(/^(?:https?:\/\/)?(?:www\.)?/, ''),
  },
  {
    id: 'status',
    label: t('common.status'),
    width: '108px',
    isKeptNarrow: true,
    cell: (item) => <Chip {...lookOf(item)} />,
    sortKey: gravityOf,
  },
  {
    id: 'remark',
    label: t('common.details'),
    width: '2.6fr',
    isKeptNarrow: true,
    cell: (item) => <Remark item={item} />,
  },
  {
    id: 'anchor',
    label: t('common.anchor'),
    width: '1.9fr',
    cell: (item) => <bdi>{anchorOf(item)}</bdi>,
    sortKey: (item) => anchorOf(item)?.toLowerCase(),
  },
  {
    id: 'target',
    label: t('common.yourPage'),
    width: '1.2fr',
    cell: (item) =>
      targetOf(item)
        ?.replace(/^https?:\/\/[^/]+/, '')
        .replace(/^\/$/, t('linkColumns.homePage')),
    sortKey: targetOf,
  },
  {
    id: 'tags',
    label: t('common.tags'),
    width: '1fr',
    cell: ({ row }) => row.tags?.join(', '),
    sortKey: ({ row }) => row.tags?.[0]?.toLowerCase(),
  },
  {
    id: 'checked',
    label: t('linkColumns.checked'),
    width: '90px',
    cell: ({ row }) => <span class="muted">{row.checkedAt ? DAY.format(row.checkedAt) : t('linkColumns.never')}</span>,
    sortKey: ({ row }) => row.checkedAt,
  },
];
