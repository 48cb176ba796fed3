import type { PageLink, Region } from '../../model/page';
import { isMarkedForeign } from './pattern';

/** Menus and footers name a site's standing pages; comments link to profiles. */
const REGION_SCORES: Record<Region, number> = { content: 0, navigation: 4, footer: 6, sidebar: 0, comments: -20 };
const UNLINKED = -10;
/** What the home page links to is what the site thinks matters. */
const BEYOND_HOME_COST = 8;
const CLICK_COST = 2;
const MOST_CLICKS = 4;
const FOLDER_COST = 3;
const MOST_FOLDERS = 4;
const FOREIGN_COST = 10;
/** Pages named by an identifier are mostly generated, and cite nobody. */
const IDENTIFIER = /_|::|\(\)|[a-z][A-Z]|[a-z]\.[a-z]/;
const IDENTIFIER_COST = 12;
const HOME_AGAIN = /^\/index\.\w+$/;
const HOME_AGAIN_COST = 50;

/** An address's score by its place in the site, before any clue. `clicks` is the depth of the page that links to it. */
export function standingOf(url: URL, link: PageLink | null, clicks: number): number {
  const folders = url.pathname.split('/').length - 2;
  let standing = link ? REGION_SCORES[link.region] : UNLINKED;
  standing -= CLICK_COST * Math.min(clicks, MOST_CLICKS) + FOLDER_COST * Math.min(folders, MOST_FOLDERS);
  if (link && clicks > 0) standing -= BEYOND_HOME_COST;
  if (isMarkedForeign(url)) standing -= FOREIGN_COST;
  if (link && IDENTIFIER.test(link.anchor)) standing -= IDENTIFIER_COST;
  if (!url.search && HOME_AGAIN.test(url.pathname)) standing -= HOME_AGAIN_COST;
  return standing;
}
