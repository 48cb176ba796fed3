const TRACKING =
  /^(?:utm_.*|mtm_.*|pk_(?:campaign|kwd|source|medium)|gclid|gbraid|wbraid|dclid|fbclid|msclkid|yclid|ttclid|twclid|igshid|srsltid|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|mkt_tok)$/i;
const SESSION = /^(?:phpsessid|jsessionid|aspsessionid.*|sess(?:ion)?_?id|oscsid|zenid|cfid|cftoken)$/i;
/** These short names also number stories and sections, so only a long random value makes them a session. */
const MAYBE_SESSION = /^(?:sid|s|session)=[\da-f]{24,}$/i;
/** DokuWiki's way back from a tool to the page itself. */
const NO_ACTION = 'do=';

function isNoise(pair: string, moreNames: readonly string[]): boolean {
  const name = pair.split('=', 1)[0]?.toLowerCase() ?? '';
  return (
    TRACKING.test(name) ||
    SESSION.test(name) ||
    MAYBE_SESSION.test(pair) ||
    pair === NO_ACTION ||
    moreNames.includes(name)
  );
}

/** The address without session and tracking parameters. The rest keeps its spelling and order. */
export function withoutNoise(url: URL, moreNames: readonly string[] = []): URL {
  const { pathname, search } = url;
  if (!search && !pathname.includes(';')) return url;
  const path = pathname.replace(/;(?:jsessionid|phpsessid)=[^/]*/i, '');
  const query = search
    .slice(1)
    .split('&')
    .filter((pair) => !isNoise(pair, moreNames))
    .join('&');
  if (path === pathname && `?${query}` === search) return url;
  const clean = new URL(url);
  clean.pathname = path;
  clean.search = query && `?${query}`;
  return clean;
}
