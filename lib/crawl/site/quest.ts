import type { Address, StoredPage } from '../../model/crawl';
import type { Target } from '../../url/target';
import type { CrawlPlan } from '../crawl';
import type { Document } from '../document';
import type { ResolvedLink } from '../link-resolver';
import type { Digest } from '../visit';
import type { Sought } from './leads';

export interface ReadPage extends Document {
  address: Address;
  links: ResolvedLink[];
  /** Its address holds what is sought, so its text may only repeat the question. */
  isEcho: boolean;
}

/** What a job looks for on a site. */
export interface Quest<Notes> {
  target: Target | null;
  sought: Sought;
  wantsContacts?: boolean;
  isMine(url: URL): boolean;
  /** Whether a link looks like the one sought, so that it is worth seeing where it redirects. */
  resembles?(href: string, anchor: string): boolean;
  /** An earlier check's record of a page, and the way to use it again if the server says that nothing has changed. */
  earlier?: { record: StoredPage; again(headers: Headers): Digest<Notes> };
  examine(page: ReadPage): Notes | undefined;
  settled?: CrawlPlan<Notes>['settled'];
}

/** Is handed each page that was read, duplicates aside. It runs inside the crawl, so it must be cheap. */
export type PageListener = (page: Document & { address: Address }) => void;
