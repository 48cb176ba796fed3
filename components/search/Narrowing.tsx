import type { JSX } from 'preact';
import type { SearchRequest } from '../../lib/model/search';
import { listedSites } from '../../lib/search/directory';
import { watchProspects } from '../../lib/store/prospects';
import { useStored } from '../hooks/useStored';
import { ChoiceField } from '../ui/ChoiceField';
import { TextField } from '../ui/TextField';

interface NarrowingProps {
  request: SearchRequest;
  onChange: (change: Partial<SearchRequest>) => void;
}

export function Narrowing({ request, onChange }: NarrowingProps): JSX.Element {
  const listed = useStored('', listedSites, watchProspects) ?? [];
  const categories = [...new Set(listed.flatMap(({ category }) => category ?? []))].sort();
  return (
    <details class="search-options">
      <summary>Narrow by site, category or place</summary>
      <div class="stack">
        <TextField label="Site" name="site" value={request.site ?? ''} onInput={(site) => onChange({ site })} />
        <ChoiceField
          label="Category"
          name="category"
          value={request.category ?? ''}
          options={[['', 'Any'], ...categories.map((name): [string, string] => [name, name])]}
          onChange={(category) => onChange({ category })}
        />
        <TextField
          label="Town or postcode"
          name="place"
          hint="Categories and places are known for the sites in a prospect directory."
          value={request.place ?? ''}
          onInput={(place) => onChange({ place })}
        />
      </div>
    </details>
  );
}
