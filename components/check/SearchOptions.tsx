import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Checkbox } from '../ui/Checkbox';
import { TextField } from '../ui/TextField';

/** What belongs to one search, as typed. */
export interface ScopeDraft {
  subdomains: boolean;
  folderOnly: boolean;
  quick: boolean;
  aliases: string;
}

export const USUAL_SCOPE: ScopeDraft = { subdomains: false, folderOnly: false, quick: false, aliases: '' };

interface SearchOptionsProps {
  scope: ScopeDraft;
  onChange: (change: Partial<ScopeDraft>) => void;
  aliasError: string | null;
  children: ComponentChildren;
}

export function SearchOptions({ scope, onChange, aliasError, children }: SearchOptionsProps): JSX.Element {
  const changed = [scope.subdomains, scope.folderOnly, scope.quick, scope.aliases.trim()].filter(Boolean).length;
  const fold = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (aliasError && fold.current) fold.current.open = true;
  }, [aliasError]);
  return (
    <details ref={fold} class="search-options">
      <summary>{changed > 0 ? `Search options (${changed} set)` : 'Search options'}</summary>
      <div class="stack">
        <Checkbox
          label="Read linked subdomains too"
          name="subdomains"
          checked={scope.subdomains}
          onChange={(subdomains) => onChange({ subdomains })}
        />
        <Checkbox
          label="Keep to the address’s folder"
          name="folderOnly"
          checked={scope.folderOnly}
          onChange={(folderOnly) => onChange({ folderOnly })}
        />
        <Checkbox
          label="Skip the deep checks"
          name="quick"
          checked={scope.quick}
          onChange={(quick) => onChange({ quick })}
        />
        <TextField
          label="Other addresses of the partner’s site"
          name="aliases"
          placeholder="old-name.example, /index.php"
          hint="Links to these count as links to its root. Separate with commas."
          value={scope.aliases}
          onInput={(aliases) => onChange({ aliases })}
          error={aliasError}
        />
        {children}
      </div>
    </details>
  );
}
