import type { JSX } from 'preact';
import { bytesOf, LIST_FILE_TYPES, readListFile } from '../../lib/import/read-list';
import { listedSeeds } from '../../lib/prospects/seeds';
import { useAction } from '../hooks/useAction';
import { useDraft } from '../hooks/useDraft';
import { Button } from '../ui/Button';
import { bindFields } from '../ui/bind-fields';
import { Checkbox } from '../ui/Checkbox';
import { ChoiceField } from '../ui/ChoiceField';
import { FileField } from '../ui/FileField';
import { LinesField } from '../ui/LinesField';
import { ErrorNotice } from '../ui/Notice';
import { TextField } from '../ui/TextField';
import type { ProspectDraft } from './prospect-draft';

const DEPTHS: [string, string][] = [
  ['1', '1: first page'],
  ['2', '2 levels'],
  ['3', '3 levels'],
  ['', 'No limit'],
];
const MATCHES: [ProspectDraft['filterMatches'], string][] = [
  ['end', 'At the end'],
  ['anywhere', 'Anywhere'],
];

interface ProspectFormProps {
  initial: ProspectDraft;
  /** The first start address of a job that is being changed, which stays. */
  firstSeed?: string;
  action: string;
  onSubmit: (draft: ProspectDraft) => Promise<void>;
}

export function ProspectForm({ initial, firstSeed, action, onSubmit }: ProspectFormProps): JSX.Element {
  const [draft, change] = useDraft(initial);
  const { run, busy, error } = useAction();
  const { text, choice, tick } = bindFields(draft, change);
  async function addSeeds(file: File): Promise<void> {
    const listed = listedSeeds(readListFile(await bytesOf(file)));
    change({ seeds: [draft.seeds, ...listed].join('\n').trim() });
  }
  function submit(event: Event): void {
    event.preventDefault();
    run(() => onSubmit(draft));
  }
  return (
    <form class="stack check-form" onSubmit={submit}>
      <LinesField
        label={firstSeed ? `Start addresses besides ${firstSeed}` : 'Start from: an address, or a pasted list'}
        rows={3}
        placeholder="directory.example/gardening"
        {...text('seeds')}
      />
      <FileField
        label="Or add a list: text, CSV, TSV, xlsx or JSON"
        name="seedList"
        accept={LIST_FILE_TYPES}
        onChoose={(file) => file && run(() => addSeeds(file))}
      />
      <TextField label="My site" inputMode="url" placeholder="mysite.example" {...text('mine')} />
      <TextField
        label="Its keywords"
        placeholder="gardening, roses"
        hint="Optional. Sites that use them are listed first."
        {...text('keywords')}
      />
      <TextField
        label="Competitors"
        placeholder="rival.example, other.example"
        hint="Optional. Sites that link to them are marked."
        {...text('competitors')}
      />
      <details class="search-options" open={Boolean(firstSeed)}>
        <summary>Spider options</summary>
        <div class="stack">
          <Checkbox label="Move on to the sites that these link to" {...tick('movesOn')} />
          <div class="field-pairs">
            <ChoiceField label="Depth per site" options={DEPTHS} {...choice('depth')} />
            <TextField label="Pages per site" inputMode="numeric" {...text('pagesPerSite')} />
            <TextField label="Domain filter" placeholder="uk" {...text('domainFilter')} />
            <ChoiceField label="In the host name" options={MATCHES} {...choice('filterMatches')} />
          </div>
          <TextField
            label="Spiders"
            inputMode="numeric"
            hint="More spiders read more sites at once, never one site faster."
            {...text('spiders')}
          />
          <Checkbox label="Run until stopped" {...tick('isEndless')} />
          {!draft.isEndless && <TextField label="Addresses to read in all" inputMode="numeric" {...text('budget')} />}
        </div>
      </details>
      <ErrorNotice error={error} />
      <Button type="submit" variant="primary" icon="play" disabled={busy}>
        {action}
      </Button>
    </form>
  );
}
