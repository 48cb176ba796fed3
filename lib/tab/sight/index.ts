import { t } from '#t';
import { drawnElement } from '../../highlight/link-boxes';
import type { Sight } from '../../model/render';
import { bestSight } from './best-sight';
import { opens } from './collapsed';
import { type Concealment, describe } from './concealment';
import { concealmentsOf } from './concealments';
import { isInView, isMoving, mayFadeIn } from './fading';
import { liftsAtAnotherWidth, mayLiftUnread } from './other-widths';
import { mayAwaitTurn } from './rotation';
import { awaitsLayout, concealsPage } from './unfinished';

export { bestSight };

const VISIBLE: Sight = { state: 'visible', cause: '' };

/** A link is hidden only when every innocent explanation fails. */
function explain(link: Element, found: Concealment[], isRealTab: boolean): Sight {
  const concealments = found.filter((concealment) => !liftsAtAnotherWidth(concealment));
  const [first] = concealments;
  if (!first) return VISIBLE;
  const sight = (state: Sight['state'], cause = first): Sight => ({ state, cause: describe(cause) });

  const overPage = concealments.find(concealsPage);
  const closed = concealments.find((concealment) => opens(concealment, link));
  if (closed && closed !== overPage) return sight('collapsed', closed);
  if (overPage) return sight('unverified', overPage);
  if (isMoving(link) || concealments.some((concealment) => awaitsLayout(link, concealment))) return sight('unverified');
  if (concealments.every(mayAwaitTurn)) return sight('unverified');
  const isSettled = isRealTab && concealments.every(({ kind }) => kind === 'fade') && isInView(link);
  if (!isSettled && mayFadeIn(concealments)) return sight('unverified');
  return sight(isRealTab && concealments.every(mayLiftUnread) ? 'unverified' : 'hidden');
}

/** Whether a person can see `link`. It only reads the page. */
export function sightOf(link: Element, { isRealTab }: { isRealTab: boolean }): Sight {
  if (!link.isConnected) return { state: 'unverified', cause: t('sightIndex.linkLeftPage') };
  const drawn = drawnElement(link);
  if (drawn instanceof HTMLAreaElement) return { state: 'hidden', cause: t('sightIndex.areaBelongsMap') };
  const pieces = concealmentsOf(drawn);
  return pieces.length ? bestSight(pieces.map((found) => explain(drawn, found, isRealTab))) : VISIBLE;
}
