import { BLOCK_TAGS } from './block-tags';

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

const VOID = names(
  'area base basefont bgsound br col embed frame hr image img input keygen link meta param source track wbr',
);
const STYLING = names('span code em strong b i tt var kbd small');
const UNSHOWN = names('script style title iframe noembed noframes');
const VERBATIM = names('script style iframe noembed noframes xmp plaintext');
const SCOPE = names('table template object applet marquee');
const HOLDS_HTML = names('foreignobject desc title mi mo mn ms mtext');
const ENDS_FOREIGN =
  names(`b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li
  listing menu meta nobr ol p pre ruby s small span strong strike sub sup table tt u ul var`);
const ENDS = new Map(
  Object.entries({
    li: ['li'],
    dd: ['dd', 'dt'],
    dt: ['dd', 'dt'],
    td: ['td', 'th'],
    th: ['td', 'th'],
    tr: ['td', 'th', 'tr'],
    option: ['option'],
    optgroup: ['option', 'optgroup'],
    button: ['button'],
  }),
);

/** What the HTML standard says of one tag name, and where it is open on the page being read. */
export class Tag {
  readonly isBlock: boolean;
  readonly isVoid: boolean;
  readonly isUnshown: boolean;
  /** It only changes the look of its text. */
  readonly isStyling: boolean;
  /** Its text holds no entities. */
  readonly isVerbatim: boolean;
  /** End tags inside it close nothing outside it. */
  readonly isScope: boolean;
  readonly startsForeign: boolean;
  readonly endsForeign: boolean;
  /** Inside SVG or MathML, its children are HTML again. */
  readonly holdsHtml: boolean;
  /** The open blocks that its start tag closes. */
  readonly ends: string[];
  /** The depth of the innermost open element of this name, or 0. */
  openAt = 0;

  constructor(readonly name: string) {
    this.isBlock = BLOCK_TAGS.has(name);
    this.isVoid = VOID.has(name);
    this.isUnshown = UNSHOWN.has(name);
    this.isStyling = STYLING.has(name);
    this.isVerbatim = VERBATIM.has(name);
    this.isScope = SCOPE.has(name);
    this.startsForeign = name === 'svg' || name === 'math';
    this.endsForeign = ENDS_FOREIGN.has(name);
    this.holdsHtml = HOLDS_HTML.has(name);
    this.ends = ENDS.get(name) ?? [];
  }
}

/** Engines keep one copy of a property key, so comparing it with a literal needs no look at its letters. */
const interned = (name: string): string => Object.keys({ [name]: true })[0] ?? name;

/** Finds a page's tags by their place in its source. */
export class TagTable {
  private readonly tags = new Map<number | string, Tag>();

  constructor(private readonly html: string) {}

  at(start: number, end: number): Tag {
    const key = this.packed(start, end) || this.html.slice(start, end).toLowerCase();
    let tag = this.tags.get(key);
    if (!tag) {
      tag = new Tag(interned(this.html.slice(start, end).toLowerCase()));
      this.tags.set(key, tag);
    }
    return tag;
  }

  /** Up to six letters as one small integer, which spares a string for nearly every tag; otherwise 0. */
  private packed(start: number, end: number): number {
    if (end - start > 6) return 0;
    let key = 0;
    for (let index = start; index < end; index++) {
      const letter = (this.html.charCodeAt(index) | 0x20) - 0x60;
      if (letter < 1 || letter > 26) return 0;
      key = (key << 5) | letter;
    }
    return key;
  }
}
