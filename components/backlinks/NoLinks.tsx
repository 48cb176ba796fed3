import type { JSX } from 'preact';
import { Button } from '../ui/Button';
import { Invitation } from '../ui/Invitation';

interface NoLinksProps {
  site: string;
  onAdd: () => void;
  onSwaps: () => void;
}

export function NoLinks({ site, onAdd, onSwaps }: NoLinksProps): JSX.Element {
  const actions = (
    <>
      <Button icon="plus" onClick={onAdd}>
        Paste or import a list
      </Button>
      <Button icon="swap" onClick={onSwaps}>
        Start from the sites I link to
      </Button>
    </>
  );
  return (
    <Invitation icon="link" title="No links yet" actions={actions}>
      Add the pages that link to {site}. Linkproof checks them at once, and tells you when a link is lost or weakened.
    </Invitation>
  );
}
