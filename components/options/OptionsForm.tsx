import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../lib/model/limits';
import { DEFAULT_SETTINGS, DOCUMENT_TYPES, type DocumentType, type Settings } from '../../lib/model/settings';
import { changeSettings } from '../../lib/platform/settings';
import { useAction } from '../hooks/useAction';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { Chip } from '../ui/Chip';
import { ErrorNotice } from '../ui/Notice';
import { TextField } from '../ui/TextField';
import { applyDraft, type Draft, draftOf, type TextOption } from './options-draft';

const DOCUMENT_LABELS: Record<DocumentType, string> = { text: 'Plain text', xml: 'XML and feeds', json: 'JSON' };

export function OptionsForm({ settings }: { settings: Settings }): JSX.Element {
  // Only the edits are held here, so that untouched fields follow changes made elsewhere.
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const [saved, setSaved] = useState(false);
  const { run, error } = useAction();
  const draft = { ...draftOf(settings), ...edits };
  function edit(change: Partial<Draft>): void {
    setEdits((earlier) => ({ ...earlier, ...change }));
    setSaved(false);
  }
  function save(event: Event): void {
    event.preventDefault();
    run(async () => {
      await changeSettings((current) => applyDraft(draft, current));
      setEdits({});
      setSaved(true);
    });
  }
  function toggle(type: DocumentType, checked: boolean): void {
    edit({
      documentTypes: DOCUMENT_TYPES.filter((one) => (one === type ? checked : draft.documentTypes.includes(one))),
    });
  }
  const field = (name: TextOption, label: string, hint: string, placeholder?: string): JSX.Element => (
    <TextField
      {...{ name, label, hint, placeholder }}
      value={draft[name]}
      onInput={(value) => edit({ [name]: value })}
    />
  );
  return (
    <form class="stack options-form" onSubmit={save}>
      <section class="card stack">
        <h2>How far a search goes</h2>
        <div class="columns">
          {field('budget', 'Page budget', 'Pages to read before asking whether to go on.')}
          {field('maxDepth', 'Depth', 'Clicks from the start page.', 'No limit')}
          {field('connections', 'Requests at once', `Per site, from 1 to ${LIMITS.connectionsPerHost}.`, 'Automatic')}
        </div>
        {field(
          'cutParameters',
          'Parameters to cut',
          'Addresses that differ only in these count as one page. Common session and tracking ones are cut anyway.',
          'sort, view',
        )}
        <fieldset class="stack">
          <legend>Document types to read besides HTML</legend>
          <div class="row choices">
            {DOCUMENT_TYPES.map((type) => (
              <Checkbox
                key={type}
                label={DOCUMENT_LABELS[type]}
                name={type}
                checked={draft.documentTypes.includes(type)}
                onChange={(checked) => toggle(type, checked)}
              />
            ))}
          </div>
        </fieldset>
      </section>
      <section class="card stack">
        <h2>What is read first</h2>
        {field(
          'priorityWords',
          'Priority words',
          'Links with these in their text or address go first. Separate with commas.',
        )}
        {field('lastWords', 'Words read last', 'Links with these wait until the rest is read.')}
        {field('skipWords', 'Words to skip', 'Addresses with these are not read, so a search may end inconclusive.')}
      </section>
      <section class="card stack">
        <h2>How sites see Linkproof</h2>
        {field(
          'contact',
          'Contact address',
          'Optional. It is sent to every site that you check, in the User-Agent header, so that its owner can reach you.',
          'you@example.com',
        )}
      </section>
      <div class="stack save-bar">
        <ErrorNotice error={error && `Nothing was saved. ${error}`} />
        <div class="row">
          <Button type="submit" variant="primary">
            Save options
          </Button>
          <Button onClick={() => edit(draftOf(DEFAULT_SETTINGS))}>Fill in the defaults</Button>
          <span role="status" class="muted">
            {saved && <Chip tone="good" icon="check" label="Saved for new checks" />}
            {Object.keys(edits).length > 0 && 'Not saved yet'}
          </span>
        </div>
      </div>
    </form>
  );
}
