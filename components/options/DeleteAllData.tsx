import type { JSX } from 'preact';
import { t } from '#t';
import { sendCommand } from '../../lib/platform/commands';
import { DeleteButton } from '../ui/DeleteButton';

export function DeleteAllData(): JSX.Element {
  return (
    <DeleteButton
      label={t('deleteAllData.deleteAllData')}
      warning={t('deleteAllData.yourBacklinkList')}
      onDelete={() => sendCommand('deleteAllData')}
    />
  );
}
