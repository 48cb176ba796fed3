import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { mergeEntries } from '../../lib/backlinks/merge';
import type { DateOrder } from '../../lib/import/dates';
import { readEntries } from '../../lib/import/entries';
import type { Listing, Mapping } from '../../lib/import/listing';
import type { BacklinkEntry } from '../../lib/model/backlink';
import { attempt, InputError } from '../../lib/model/input-error';
import { changeSettings } from '../../lib/platform/settings';
import { countOf, formatNumber, shortAddress } from '../../lib/report/wording';
import { addBacklinks } from '../../lib/store/backlinks';
import { useAction } from '../hooks/useAction';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { ChoiceField } from '../ui/ChoiceField';
import { ErrorNotice, Notice } from '../ui/Notice';
import { ColumnChoices } from './ColumnChoices';
import { Remarks } from './Remarks';

interface ImportPreviewProps {
  /** Where the list is from, for a sentence. */
  origin: string;
  listing: Listing;
  sites: string[];
  site: string | null;
  onDone: (ids: number[]) => void;
}

const SAMPLE = 3;
const SITES_NAMED = 20;
const DATE_ORDERS: [DateOrder | '', string][] = [
  ['', 'Choose…'],
  ['day-first', 'Day first (31/01/2027)'],
  ['month-first', 'Month first (01/31/2027)'],
];

function Sample({ entry }: { entry: BacklinkEntry }): JSX.Element {
  const { source, site, targetPage, anchor, rel, due, expires } = entry;
  const terms = [anchor && `“${anchor}”`, rel, due && `due ${due}`, expires && `expires ${expires}`];
  return (
    <li>
      <p>{shortAddress(source)}</p>
      <p class="muted">{[`links to ${shortAddress(targetPage ?? site)}`, ...terms].filter(Boolean).join(' · ')}</p>
    </li>
  );
}

export function ImportPreview({ origin, listing, sites, site, onDone }: ImportPreviewProps): JSX.Element {
  const [corrections, setCorrections] = useState<Mapping>({});
  const [dateOrder, setDateOrder] = useState<DateOrder | ''>('');
  const [isPromised, setPromised] = useState(false);
  const adding = useAction();
  const mapping = useMemo(() => ({ ...listing.proposed, ...corrections }), [listing, corrections]);
  const preview = useMemo(
    () =>
      attempt(() => {
        const imported = readEntries(listing, { mapping, sites, defaultSite: site, dateOrder: dateOrder || undefined });
        const newSites = [...new Set(imported.entries.map((entry) => entry.site))].filter(
          (one) => !sites.includes(one),
        );
        return { ...imported, newSites, links: mergeEntries([], imported.entries, 0, 0).added };
      }),
    // Settings are read anew on every change, so `sites` is compared by its content.
    [listing, mapping, sites.join(' '), site, dateOrder],
  );
  const columns = listing.headings.length > 1 && (
    <ColumnChoices
      listing={listing}
      mapping={mapping}
      onChange={(change) => setCorrections({ ...corrections, ...change })}
    />
  );
  if (preview instanceof InputError) {
    return (
      <div class="stack">
        <Notice tone="warn">
          {columns
            ? `${preview.message} Choose it below.`
            : 'No web address was found. Give one a line, such as example.com.'}
        </Notice>
        {columns}
      </div>
    );
  }
  const { entries, skipped, leftOut, unclearDate, newSites, links } = preview;

  async function add(): Promise<void> {
    const { rows } = await addBacklinks(isPromised ? entries.map((entry) => ({ ...entry, isPromised })) : entries);
    await changeSettings((current) => ({
      sites: [...new Set([...current.sites, ...newSites])],
      activeSite: current.activeSite ?? newSites[0] ?? null,
    }));
    onDone(rows.map(({ id }) => id));
  }

  return (
    <div class="stack">
      <Notice tone={links > 0 && skipped.length + leftOut.length === 0 ? 'good' : 'warn'}>
        {listing.layout
          ? `${countOf(links, 'link')} in ${origin}, in the layout of ${listing.layout}.`
          : `${countOf(links, 'link')} in ${origin}.`}
        {entries.length > links && ` ${countOf(entries.length - links, 'duplicate')} merged.`}
        {skipped.length > 0 && ` ${countOf(skipped.length, 'row')} skipped.`}
      </Notice>
      {links > 0 && (
        <ul class="card plain-list import-sample" aria-label="The first rows">
          {entries.slice(0, SAMPLE).map((entry, index) => (
            <Sample key={index} entry={entry} />
          ))}
          {entries.length > SAMPLE && <li class="muted">{countOf(entries.length - SAMPLE, 'more row')}</li>}
        </ul>
      )}
      {newSites.length > 0 && (
        <Notice>
          {countOf(newSites.length, 'site')} will join your sites: {newSites.slice(0, SITES_NAMED).join(', ')}
          {newSites.length > SITES_NAMED && ` and ${formatNumber(newSites.length - SITES_NAMED)} more`}.
        </Notice>
      )}
      <Remarks title={`${countOf(skipped.length, 'row')} skipped`} remarks={skipped} />
      <Remarks title={`${countOf(leftOut.length, 'cell')} left out`} remarks={leftOut} />
      {unclearDate && (
        <Notice tone="warn">
          Line {unclearDate.line} has the date “{unclearDate.cell}”, and its column does not show whether the day or the
          month comes first. Choose the order.
        </Notice>
      )}
      {(unclearDate || dateOrder) && (
        <ChoiceField
          label="Order of dates"
          name="date-order"
          value={dateOrder}
          options={DATE_ORDERS}
          onChange={setDateOrder}
        />
      )}
      <Checkbox
        label="These links are promised, not placed yet"
        name="promised"
        checked={isPromised}
        onChange={setPromised}
      />
      <div class="row">
        <Button
          variant="primary"
          icon="plus"
          disabled={links === 0 || !!unclearDate || adding.busy}
          onClick={() => adding.run(add)}
        >
          {adding.busy ? 'Adding…' : `Add ${countOf(links, 'link')}`}
        </Button>
      </div>
      <ErrorNotice error={adding.error} />
      {columns}
    </div>
  );
}
