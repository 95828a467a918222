import { answerServiceWorker } from './browser/answerServiceWorker.ts';
import { pinLinks } from './browser/pinLinks.ts';
import '@fontsource/cinzel/700.css';
import '@fontsource-variable/inter/index.css';
import './ui/tokens.css';
import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ApiProvider } from './api/ApiProvider.tsx';
import { connect } from './api/connection.ts';
import { App } from './app/App.tsx';
import { BARE, linkTo } from './browser/addresses.ts';
import { markPresses } from './browser/markPresses.ts';
import { surviveTranslation } from './browser/surviveTranslation.ts';
import { followTyping } from './browser/typing.ts';
import { keepAudioAwake } from './settings/sounds.ts';
import { keepTempo } from './settings/tempo.ts';
import { lazyComponent } from './ui/lazyComponent.tsx';

const BareApp = lazyComponent(async () => (await import('./app/BareApp.tsx')).BareApp);
const framed = window.self !== window.top;
// A proxy may read an address otherwise than a browser does, so whatever is framed is bare.
const bare = framed || location.href.startsWith(linkTo(`${BARE}/`));

pinLinks();
answerServiceWorker();
keepTempo();
keepAudioAwake();
followTyping();
markPresses();
const root = document.getElementById('root');
if (root) {
  surviveTranslation(root);
  createRoot(root).render(
    <StrictMode>
      <ApiProvider api={connect({ framed })}>{bare ? <BareApp /> : <App />}</ApiProvider>
    </StrictMode>,
  );
}
