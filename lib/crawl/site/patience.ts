import { isFailure, type PageRecord } from '../../model/crawl';

const STRIKES = 30;

/** Ends a search on a site that only refuses or fails, rather than spend the budget on it. */
export class Patience {
  private strikes = 0;

  get isSpent(): boolean {
    return this.strikes >= STRIKES;
  }

  spend(): void {
    this.strikes = STRIKES;
  }

  note({ outcome, failure }: PageRecord): void {
    if (outcome === 'rate-limited') this.strikes += 10;
    else if (failure === 'timeout') this.strikes += 6;
    else if (isFailure(outcome)) this.strikes += 1;
    else this.strikes = 0;
  }
}
