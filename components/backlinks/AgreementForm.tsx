import type { JSX } from 'preact';
import { withStartingStatus } from '../../lib/backlinks/merge';
import type { Backlink } from '../../lib/model/backlink';
import { changeBacklinks } from '../../lib/store/backlinks';
import { useAction } from '../hooks/useAction';
import { useDraft } from '../hooks/useDraft';
import { Button } from '../ui/Button';
import { bindFields } from '../ui/bind-fields';
import { Checkbox } from '../ui/Checkbox';
import { ChoiceField } from '../ui/ChoiceField';
import { DateField } from '../ui/DateField';
import { LinesField } from '../ui/LinesField';
import { ErrorNotice } from '../ui/Notice';
import { TextField } from '../ui/TextField';
import { agreementOf, draftOf } from './agreement-draft';

const KINDS: [string, string][] = [
  ['', 'Not agreed'],
  ['follow', 'follow'],
  ['nofollow', 'nofollow'],
  ['sponsored', 'sponsored'],
  ['ugc', 'ugc'],
];

export function AgreementForm({ row, onDone }: { row: Backlink; onDone: () => void }): JSX.Element {
  const [draft, change] = useDraft(draftOf(row));
  const { text, choice, tick } = bindFields(draft, change);
  const { run, error } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      const agreement = agreementOf(draft, row.site);
      await changeBacklinks([row.id], (stored) => withStartingStatus({ ...stored, ...agreement }));
      onDone();
    });
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <TextField label="Your page" {...text('targetPage')} />
      <TextField label="Anchor" {...text('anchor')} />
      <ChoiceField label="Kind of link" options={KINDS} {...choice('rel')} />
      <Checkbox label="Promised: awaited until it is first seen" {...tick('isPromised')} />
      <div class="field-pairs">
        <DateField label="Due" {...text('due')} />
        <DateField label="Expires" {...text('expires')} />
      </div>
      <TextField label="Tags" hint="Put commas between them." {...text('tags')} />
      <TextField label="Cost" {...text('cost')} />
      <TextField
        label="In return I link to"
        hint="For a three-way swap: the other site’s domain."
        {...text('swapFor')}
      />
      <LinesField label="Notes" rows={3} {...text('notes')} />
      <ErrorNotice error={error} />
      <div class="row">
        <Button type="submit" variant="primary">
          Save
        </Button>
        <Button onClick={onDone}>Cancel</Button>
      </div>
    </form>
  );
}
