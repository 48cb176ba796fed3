import type { JSX } from 'preact';
import type { Counts, Query, Show } from '../../lib/backlinks/query';
import { STATUS_LABELS } from '../../lib/report/backlink-words';
import { formatNumber } from '../../lib/report/wording';
import { type Look, STATUS_LOOKS } from '../ui/look';
import { Pills } from '../ui/Pills';

const SHOW_LABELS: Record<Show, string> = { all: 'All', attention: 'Attention', ...STATUS_LABELS, unread: 'Unread' };

const SHOW_LOOKS: Partial<Record<Show, Look>> = STATUS_LOOKS;

interface FiltersProps {
  counts: Counts;
  query: Query;
  onQuery: (query: Query) => void;
}

export function Filters({ counts, query, onQuery }: FiltersProps): JSX.Element {
  const shows = (Object.keys(SHOW_LABELS) as Show[]).filter((show) => counts.shows[show] || show === query.show);
  const tags = [...new Set([...counts.tags.keys(), query.tag])].filter(Boolean).sort();
  return (
    <div class="filters">
      <Pills
        label="Show"
        pills={shows.map((id) => ({ id, label: SHOW_LABELS[id], count: counts.shows[id], look: SHOW_LOOKS[id] }))}
        chosen={query.show}
        onChoose={(show) => onQuery({ ...query, show })}
      />
      <div class="field-row">
        <input
          type="search"
          name="search"
          aria-label="Search links"
          placeholder="Search links"
          value={query.search}
          onInput={(event) => onQuery({ ...query, search: event.currentTarget.value })}
        />
        {tags.length > 0 && (
          <select
            name="tag"
            aria-label="Tag"
            value={query.tag}
            onChange={(event) => onQuery({ ...query, tag: event.currentTarget.value })}
          >
            <option value="">Any tag</option>
            {tags.map((tag) => (
              <option key={tag} value={tag}>
                {tag} ({formatNumber(counts.tags.get(tag) ?? 0)})
              </option>
            ))}
          </select>
        )}
      </div>
    </div>
  );
}
