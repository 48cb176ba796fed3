import type { JSX } from 'preact';
import { t } from '#t';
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
  ['', t('agreementForm.notAgreed')],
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
      <TextField label={t('common.yourPage')} {...text('targetPage')} />
      <TextField label={t('common.anchor')} {...text('anchor')} />
      <ChoiceField label={t('agreementForm.kindOfLink')} options={KINDS} {...choice('rel')} />
      <Checkbox label={t('agreementForm.promisedAwaitedUntil')} {...tick('isPromised')} />
      <div class="field-pairs">
        <DateField label={t('agreementForm.due')} {...text('due')} />
        <DateField label={t('agreementForm.expires')} {...text('expires')} />
      </div>
      <TextField label={t('common.tags')} hint={t('common.putCommasBetween')} {...text('tags')} />
      <TextField label={t('common.cost')} {...text('cost')} />
      <TextField label={t('agreementForm.returnILink')} hint={t('agreementForm.threeWaySwap')} {...text('swapFor')} />
      <LinesField label={t('common.notes')} rows={3} {...text('notes')} />
      <ErrorNotice error={error} />
      <div class="row">
        <Button type="submit" variant="primary">
          {t('agreementForm.save')}
        </Button>
        <Button onClick={onDone}>{t('common.cancel')}</Button>
      </div>
    </form>
  );
}
