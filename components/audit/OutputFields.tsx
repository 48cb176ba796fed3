import type { JSX } from 'preact';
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
        label="Output filters"
        name="outputFilters"
        placeholder="/tag/, ?page="
        hint="Addresses that hold one of these are crawled, but not listed."
        initial={options.outputFilters}
        onChange={(outputFilters) => onChange({ outputFilters })}
      />
      <Checkbox label="Drop what an analysis filter excludes" {...tick('dropsExcluded')} />
      <Checkbox label="Drop noindex pages" {...tick('dropsNoindex')} />
      <Checkbox label="Drop what robots.txt disallows" {...tick('dropsDisallowed')} />
    </>
  );
}
