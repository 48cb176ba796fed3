import type { JSX } from 'preact';
import type { StorageOptions as Options } from '../../lib/model/search';
import { changeSettings } from '../../lib/platform/settings';
import { useAction } from '../hooks/useAction';
import { Checkbox } from '../ui/Checkbox';
import { ChoiceField } from '../ui/ChoiceField';
import { ErrorNotice } from '../ui/Notice';
import { formatBytes, SpaceUsed } from './SpaceUsed';

const FIELDS = [
  ['text', 'Keep body text'],
  ['titles', 'Keep titles'],
  ['links', 'Keep links to other sites'],
] as const;
const CAPS = [100, 250, 500, 1000, 2000, 5000];

export function StorageOptions({ storage }: { storage: Options }): JSX.Element {
  const { run, error } = useAction();
  const change = (part: Partial<Options>): Promise<void> =>
    run(() => changeSettings((now) => ({ storage: { ...now.storage, ...part } })));
  return (
    <section class="card stack storage">
      <h2>Stored pages</h2>
      <p>
        Crawled pages are kept so that you can search them. These choices are saved at once, and hold for new crawls.
      </p>
      <div class="row choices">
        {FIELDS.map(([field, label]) => (
          <Checkbox
            key={field}
            label={label}
            name={`keep-${field}`}
            checked={storage[field]}
            onChange={(checked) => change({ [field]: checked })}
          />
        ))}
      </div>
      <ChoiceField
        label="Most space for crawl data"
        name="cap"
        value={String(storage.capMegabytes)}
        options={CAPS.map((cap) => [String(cap), formatBytes(cap * 1e6)])}
        onChange={(cap) => change({ capMegabytes: Number(cap) })}
      />
      <p class="muted">
        Above this, the oldest finished checks and audits are deleted with their pages. Your backlink list, its history
        and prospect directories always stay.
      </p>
      <ErrorNotice error={error} />
      <SpaceUsed />
    </section>
  );
}
