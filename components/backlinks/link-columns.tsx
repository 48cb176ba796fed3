import type { JSX } from 'preact';
import { unagreedFlags } from '../../lib/backlinks/concerns';
import { gravityOf, type Listed } from '../../lib/backlinks/query';
import { CONCERN_LABELS, UNREAD_LABELS } from '../../lib/report/backlink-words';
import { FLAG_LABELS } from '../../lib/report/labels';
import { shortAddress } from '../../lib/report/wording';
import type { Column } from '../table/columns';
import { Chip } from '../ui/Chip';
import { lookOf } from './standing';

const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

/** What there is to say beside the status. */
function remarkOn({ row, concerns }: Listed): string {
  const flags = row.status === 'weakened' && row.seen ? unagreedFlags(row, row.seen.flags) : null;
  return [
    row.unread && `Unread: ${UNREAD_LABELS[row.unread.reason]}`,
    flags && (flags.map((flag) => FLAG_LABELS[flag]).join(', ') || 'As agreed'),
    ...concerns.filter((concern) => concern !== row.status).map((concern) => CONCERN_LABELS[concern]),
  ]
    .filter(Boolean)
    .join(' · ');
}

function quietRemark({ row }: Listed): string | undefined {
  if (row.pending) return 'In this run';
  return row.status === 'doubtful' ? 'A later check decides' : undefined;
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
    label: 'Page',
    width: '3.2fr',
    cell: ({ row }) => <Source address={row.source} />,
    sortKey: ({ row }) => row.source.replace(/^(?:https?:\/\/)?(?:www\.)?/, ''),
  },
  {
    id: 'status',
    label: 'Status',
    width: '108px',
    isKeptNarrow: true,
    cell: (item) => <Chip {...lookOf(item)} />,
    sortKey: gravityOf,
  },
  { id: 'remark', label: 'Details', width: '2.6fr', isKeptNarrow: true, cell: (item) => <Remark item={item} /> },
  {
    id: 'anchor',
    label: 'Anchor',
    width: '1.9fr',
    cell: (item) => <bdi>{anchorOf(item)}</bdi>,
    sortKey: (item) => anchorOf(item)?.toLowerCase(),
  },
  {
    id: 'target',
    label: 'Your page',
    width: '1.2fr',
    cell: (item) =>
      targetOf(item)
        ?.replace(/^https?:\/\/[^/]+/, '')
        .replace(/^\/$/, 'Home page'),
    sortKey: targetOf,
  },
  {
    id: 'tags',
    label: 'Tags',
    width: '1fr',
    cell: ({ row }) => row.tags?.join(', '),
    sortKey: ({ row }) => row.tags?.[0]?.toLowerCase(),
  },
  {
    id: 'checked',
    label: 'Checked',
    width: '90px',
    cell: ({ row }) => <span class="muted">{row.checkedAt ? DAY.format(row.checkedAt) : 'Never'}</span>,
    sortKey: ({ row }) => row.checkedAt,
  },
];
