import '@fontsource/cinzel/700.css';
import '@fontsource-variable/inter/index.css';
import '../../src/ui/tokens.css';
import '../../src/ui/base.css';
import { followTyping } from '../../src/browser/typing.ts';
import { keepTempo } from '../../src/settings/tempo.ts';
import { show } from './show.ts';

keepTempo();
followTyping();
const id = new URLSearchParams(location.search).get('example');
if (id) {
  show(id).catch((error: unknown) => {
    document.body.prepend(String(error));
    throw error;
  });
}
