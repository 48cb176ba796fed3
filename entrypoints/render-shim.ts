import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installShim } from '../lib/render/frame/shim';

// A global name would show to the scripts of every page.
export default defineUnlistedScript({ globalName: false, main: installShim });
