import type { LinkKind } from '../model/page';
import { addressBeforeValue, isPlainAddress } from './indirect-links';
import type { StartTag } from './start-tag';

/** Only so far is a form searched for its end. */
const BUTTON_FORM_LENGTH = 1000;
const FIELD = /<(?:select|textarea)\b|<input\b(?![^<>]*type\s*=\s*["']?(?:submit|image)\b)/i;
const BUTTON = /<(?:button|input)\b/i;

/** Finds where a page's drop-down menus lead, and the buttons that are forms without a field. */
export class FormLinks {
  /** What the open drop-down puts before an option's value. */
  private prefix: string | undefined;
  private action: string | undefined;

  constructor(private readonly html: string) {}

  open(name: string, startTag: StartTag, found: (kind: LinkKind, href: string) => void): void {
    if (name === 'option') {
      const value = startTag.get('value');
      if (value && isPlainAddress(value) && !this.prefix) found('option', value);
      else if (value && value !== '-1' && this.prefix) found('option', this.prefix + value);
    } else if (name === 'select') {
      const isWordPressCategories = startTag.get('name') === 'cat' && startTag.get('class') === 'postform';
      this.prefix = isWordPressCategories
        ? `${this.action || '/'}?cat=`
        : addressBeforeValue(startTag.get('onchange') ?? '');
    } else if (name === 'form') {
      const action = startTag.get('action');
      this.action = action;
      if (action && /^(?:get)?$/i.test(startTag.get('method') ?? '') && this.holdsOnlyButton(startTag))
        found('script', action);
    }
  }

  private holdsOnlyButton({ end }: StartTag): boolean {
    const [inside = '', after] = this.html.slice(end, end + BUTTON_FORM_LENGTH).split(/<\/form/i, 2);
    return after !== undefined && BUTTON.test(inside) && !FIELD.test(inside);
  }
}
