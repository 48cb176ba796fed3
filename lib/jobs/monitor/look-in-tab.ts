import { namesPage } from '../../backlinks/identity';
import type { Observation } from '../../backlinks/judge-row';
import type { Backlink, LinkMemory } from '../../model/backlink';
import type { PageSnapshot } from '../../model/page';
import { enterTabPage } from '../check/renders';

import { unreadWay } from './last-way';
import { givenRecord, knownPageOf, type LookSetting, onKnownPage, present, searchFor } from './row-search';

/** Judges a row by a page in the user's own tab. Undefined when that page does not settle it. */
export async function lookInTab(
  row: Backlink,
  memory: LinkMemory,
  snapshot: PageSnapshot,
  setting: LookSetting,
): Promise<Observation | undefined> {
  const search = searchFor(row, { ...memory, record: undefined }, 'page', setting);
  await search.walk.entrance.openGiven();
  enterTabPage(snapshot, search);
  await search.followUp();
  const seen =
    (await onKnownPage(row, search)) ?? (await present(row, search.findings.links(), search, namesPage(row)));
  const isKnownPage = knownPageOf(row) !== null && givenRecord(search)?.shown?.in === 'tab';
  if (seen || !isKnownPage) return seen;
  return unreadWay(memory, search) ?? { kind: 'absent', isSure: namesPage(row) };
}
