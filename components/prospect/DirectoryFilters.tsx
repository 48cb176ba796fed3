import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Coordinates } from '../../lib/model/contacts';
import { attempt, InputError, problemOf } from '../../lib/model/input-error';
import type { Prospect } from '../../lib/model/prospect';
import { parseCoordinates } from '../../lib/prospects/distance';
import type { ProspectFilter } from '../../lib/prospects/filters';
import { UNCATEGORISED } from '../../lib/report/prospect-words';
import { formatNumber } from '../../lib/report/wording';
import { bindFields } from '../ui/bind-fields';
import { ChoiceField } from '../ui/ChoiceField';
import { TextField } from '../ui/TextField';

export const NO_FILTERS = { keyword: '', category: '', place: '', centre: '', kilometres: '50' };

type TypedFilters = typeof NO_FILTERS;

const RADII: [string, string][] = [
  ...[5, 10, 25, 50, 100, 250, 1000].map((radius): [string, string] => [`${radius}`, `${formatNumber(radius)} km`]),
  ['Infinity', 'Any distance'],
];

const centreOf = ({ centre }: TypedFilters): Coordinates | InputError | null =>
  centre.trim() ? attempt(() => parseCoordinates(centre)) : null;

export function filterOf(typed: TypedFilters): ProspectFilter {
  const centre = centreOf(typed);
  return {
    ...typed,
    category: typed.category === UNCATEGORISED ? null : typed.category || undefined,
    within: centre && !(centre instanceof InputError) ? { centre, kilometres: Number(typed.kilometres) } : undefined,
  };
}

interface DirectoryFiltersProps {
  prospects: Prospect[];
  typed: TypedFilters;
  onChange: (part: Partial<TypedFilters>) => void;
}

export function DirectoryFilters({ prospects, typed, onChange }: DirectoryFiltersProps): JSX.Element {
  const categories = useMemo(() => {
    const groups = Map.groupBy(prospects, ({ category }) => category ?? UNCATEGORISED);
    if (typed.category && !groups.has(typed.category)) groups.set(typed.category, []);
    return [...groups]
      .map(([name, { length }]): [string, string] => [name, `${name} (${formatNumber(length)})`])
      .sort();
  }, [prospects, typed.category]);
  const centre = centreOf(typed);
  const { text, choice } = bindFields(typed, onChange);
  const byPlace = useRef<HTMLDetailsElement>(null);
  // “Sites near this one” sets the centre from outside the fold.
  useEffect(() => {
    if (typed.centre && byPlace.current) byPlace.current.open = true;
  }, [typed.centre]);
  return (
    <div class="side-by-side directory-filters">
      <div class="field-pairs">
        <TextField label="Keyword" {...text('keyword')} />
        <ChoiceField label="Category" options={[['', 'All'], ...categories]} {...choice('category')} />
      </div>
      <details ref={byPlace}>
        <summary>{typed.place || typed.centre ? 'Filtered by place' : 'Filter by place'}</summary>
        <div class="field-pairs">
          <TextField label="Town or postcode" {...text('place')} />
          <TextField
            label="Near coordinates"
            placeholder="51.507, -0.128"
            error={problemOf(centre)}
            {...text('centre')}
          />
          {centre && <ChoiceField label="Within" options={RADII} {...choice('kilometres')} />}
        </div>
      </details>
    </div>
  );
}
