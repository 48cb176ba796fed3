import type { JSX } from 'preact';
import { t } from '#t';
import type { OutputOptions } from '../../lib/audit/lists';
import { bindFields } from '../ui/bind-fields';
import { Checkbox } from '../ui/Checkbox';
import { FilterField } from './FilterField';

interface OutputFieldsProps {
  options: OutputOptions;
  onChange: (change: Partial<OutputOptions>) => void;
}

export function OutputFields({ options, onChange }: OutputFieldsProps): JSX.Element {
  const { tick } = bindFields(options, onChange);
  return (
    <>
      <FilterField
        label={t('outputFields.outputFilters')}
        name="outputFilters"
        placeholder="/tag/, ?page="
        hint={t('outputFields.addressesHoldOne')}
        initial={options.outputFilters}
        onChange={(outputFilters) => onChange({ outputFilters })}
      />
      <Checkbox label={t('outputFields.dropWhatAnalysis')} {...tick('dropsExcluded')} />
      <Checkbox label={t('outputFields.dropNoindexPages')} {...tick('dropsNoindex')} />
      <Checkbox label={t('outputFields.dropWhatRobots')} {...tick('dropsDisallowed')} />
    </>
  );
}
