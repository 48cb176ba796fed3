import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changeSettings } from '../../lib/platform/settings';
import { parseTarget } from '../../lib/url/target';
import { useAction } from '../hooks/useAction';
import { Button } from '../ui/Button';
import { TextField } from '../ui/TextField';

/** Adds a site of mine, and makes it the one that new checks look for. */
export function AddSiteForm({ label = 'Your site', autofocus }: { label?: string; autofocus?: boolean }): JSX.Element {
  const [typed, setTyped] = useState('');
  const { run, error } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      const site = parseTarget(typed).label;
      await changeSettings(({ sites }) => ({ sites: [...new Set([...sites, site])], activeSite: site }));
      setTyped('');
    });
  }
  return (
    <form onSubmit={submit}>
      <TextField
        label={label}
        name="my-site"
        autofocus={autofocus}
        inputMode="url"
        placeholder="example.com"
        hint="A domain covers all its pages and subdomains. Give a page’s address to look for that page alone."
        value={typed}
        onInput={setTyped}
        error={error}
      >
        <Button type="submit" variant="primary">
          Add site
        </Button>
      </TextField>
    </form>
  );
}
