import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type AuditOptions, DEFAULT_AUDIT, DEFAULT_AUDIT_BUDGET } from '../../lib/model/audit';
import { sendCommand } from '../../lib/platform/commands';
import { useAction } from '../hooks/useAction';
import { useDraft } from '../hooks/useDraft';
import { useSettings } from '../hooks/useSettings';
import { Button } from '../ui/Button';
import { bindFields } from '../ui/bind-fields';
import { Checkbox } from '../ui/Checkbox';
import { ChoiceField } from '../ui/ChoiceField';
import { ErrorNotice } from '../ui/Notice';
import { TextField } from '../ui/TextField';
import { FilterField } from './FilterField';
import { OutputFields } from './OutputFields';
import { SearchFields } from './SearchFields';

const METHODS: [AuditOptions['method'], string][] = [
  ['GET', 'GET: as a browser asks'],
  ['HEAD', 'HEAD: lighter; GET confirms failures'],
];

export function AuditForm({ onStart }: { onStart: (id: number) => void }): JSX.Element {
  const mySite = useSettings()?.activeSite;
  const [typed, setTyped] = useState<string>();
  const site = typed ?? mySite ?? '';
  const [budget, setBudget] = useState(String(DEFAULT_AUDIT_BUDGET));
  const [audit, change] = useDraft(DEFAULT_AUDIT);
  const { tick, choice } = bindFields(audit, change);
  const { run, busy, error } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    const searches = audit.searches.map((search) => ({ ...search, name: search.name.trim() || search.pattern }));
    const options = { budget: Number(budget.replace(/[,\s]/g, '')) };
    run(() =>
      sendCommand('startJob', { kind: 'audit', site: site.trim(), options, audit: { ...audit, searches } }).then(
        onStart,
      ),
    );
  }
  return (
    <form class="card stack check-form" onSubmit={submit}>
      <h2>Which links on this site are broken?</h2>
      <TextField
        label="Site"
        name="site"
        inputMode="url"
        placeholder="mysite.example"
        hint="Every link, image, script and style is checked once."
        value={site}
        onInput={setTyped}
      />
      <details class="search-options">
        <summary>Audit options</summary>
        <div class="stack">
          <TextField label="Requests at most" name="budget" inputMode="numeric" value={budget} onInput={setBudget} />
          <Checkbox label="Check links to other sites" {...tick('checksOutbound')} />
          <Checkbox label="Obey nofollow" {...tick('obeysNofollow')} />
          <ChoiceField label="Method for files and other sites" options={METHODS} {...choice('method')} />
          <FilterField
            label="Analysis filters"
            name="analysisFilters"
            placeholder=".pdf$, /archive/*/print"
            hint="Addresses that hold one of these are listed and checked, but not crawled. Separate with commas; * is anything, and $ the end."
            initial={audit.analysisFilters}
            onChange={(analysisFilters) => change({ analysisFilters })}
          />
          <OutputFields options={audit} onChange={change} />
          <SearchFields searches={audit.searches} onChange={(searches) => change({ searches })} />
        </div>
      </details>
      <ErrorNotice error={error} />
      <Button type="submit" variant="primary" icon="search" disabled={busy}>
        Start audit
      </Button>
    </form>
  );
}
