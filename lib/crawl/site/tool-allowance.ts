import type { Address, StoredPage } from '../../model/crawl';
import { LIMITS } from '../../model/limits';
import { isToolView } from '../contentless';
import type { Ledger } from '../ledger';

const isToolPage = ({ role, url }: Address): boolean => role === 'page' && isToolView(new URL(url));

/** Keeps endless tool views from using up a search. Each that links to a new site earns more, as they may be content. */
export class ToolAllowance {
  private left: number = LIMITS.toolViews;

  constructor(ledger: Ledger<unknown>) {
    for (const page of ledger.pages.values()) {
      const address = ledger.at(page.id);
      if (isToolPage(address)) this.left -= 1;
      this.note(address, page);
    }
  }

  /** Whether the address may be requested. */
  claim(address: Address): boolean {
    if (!isToolPage(address)) return true;
    if (this.left <= 0) return false;
    this.left -= 1;
    return true;
  }

  note(address: Address, { promise }: StoredPage): void {
    if (promise && isToolPage(address)) this.left += LIMITS.toolViews;
  }
}
