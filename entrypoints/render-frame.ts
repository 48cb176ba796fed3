import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { serveFrame } from '../lib/render/frame/serve-frame';

export default defineUnlistedScript({ main: serveFrame });
