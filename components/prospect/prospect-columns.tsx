import type { JSX } from 'preact';
import type { Coordinates } from '../../lib/model/contacts';
import type { Prospect } from '../../lib/model/prospect';
import { distanceOf } from '../../lib/prospects/filters';
import { fitPercent, SPAM_LABELS, UNCATEGORISED } from '../../lib/report/prospect-words';
import { countOf, formatNumber } from '../../lib/report/wording';
import type { Column } from '../table/columns';
import { Chip } from '../ui/Chip';

type Cells = Pick<Column<Prospect>, 'cell' | 'sortKey'>;

const plain = (text: (prospect: Prospect) => string | undefined): Cells => ({
  cell: text,
  sortKey: (prospect) => text(prospect)?.toLowerCase(),
});

const bestContact = ({ contacts: { emails, phones, contactPage } }: Prospect): string | undefined =>
  emails[0]?.value ?? phones[0]?.value ?? (contactPage && 'Contact page');

function linksTo({ linksToMe, competitors: { length } }: Prospect): JSX.Element | undefined {
  const rivals = countOf(length, 'rival');
  if (linksToMe) return <Chip tone="good" icon="link" label={length ? `To me, ${rivals}` : 'Links to me'} />;
  return length ? <Chip tone="info" icon="link" label={`To ${rivals}`} /> : undefined;
}

function spamSignals({ spam }: Prospect): JSX.Element | undefined {
  const labels = [...new Set(spam.map(({ kind }) => SPAM_LABELS[kind]))];
  const label = labels.length > 1 ? countOf(labels.length, 'signal') : labels[0];
  return label ? <Chip tone="warn" icon="alert" label={label} /> : undefined;
}

const COLUMNS: Column<Prospect>[] = [
  {
    id: 'site',
    label: 'Site and title',
    width: '3fr',
    cell: ({ site, title }) => (
      <>
        <strong>{site}</strong> <span class="muted site-title">{title}</span>
      </>
    ),
    sortKey: ({ site }) => site,
  },
  {
    id: 'fit',
    label: 'Fit',
    width: '56px',
    cell: (prospect) => prospect.fit !== null && `${fitPercent(prospect)}% fit`,
    sortKey: ({ fit }) => fit ?? undefined,
    isKeptNarrow: true,
  },
  {
    id: 'category',
    label: 'Category',
    width: '2fr',
    cell: ({ category }) => category ?? <span class="muted">{UNCATEGORISED}</span>,
    sortKey: ({ category }) => category ?? undefined,
    isKeptNarrow: true,
  },
  {
    id: 'linksPage',
    label: 'Links page',
    width: '1.2fr',
    ...plain(({ linksPage }) => (linksPage ? new URL(linksPage).pathname : undefined)),
  },
  {
    id: 'linksTo',
    label: 'Links to',
    width: '128px',
    cell: linksTo,
    sortKey: ({ linksToMe, competitors }) => (linksToMe ? -Infinity : -competitors.length || undefined),
    isKeptNarrow: true,
  },
  { id: 'contact', label: 'Contact', width: '2fr', ...plain(bestContact) },
  { id: 'town', label: 'Town', width: '1fr', ...plain(({ contacts }) => contacts.addresses[0]?.value.town) },
  {
    id: 'spam',
    label: 'Spam signals',
    width: '136px',
    cell: spamSignals,
    sortKey: ({ spam }) => spam.length,
    isKeptNarrow: true,
  },
];

export function prospectColumns(centre: Coordinates | undefined): Column<Prospect>[] {
  if (!centre) return COLUMNS;
  const sortKey = (prospect: Prospect): number | undefined => distanceOf(prospect, centre);
  function cell(prospect: Prospect): string {
    const kilometres = sortKey(prospect);
    return kilometres === undefined ? '' : `${formatNumber(Math.round(kilometres))} km`;
  }
  return COLUMNS.toSpliced(1, 0, {
    id: 'distance',
    label: 'Distance',
    width: '72px',
    cell,
    sortKey,
    isKeptNarrow: true,
  });
}
