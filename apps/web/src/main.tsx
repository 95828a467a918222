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
import { markPresses } from './browser/markPresses.ts';
import { surviveTranslation } from './browser/surviveTranslation.ts';
import { followTyping } from './browser/typing.ts';
import { keepAudioAwake } from './settings/sounds.ts';
import { keepTempo } from './settings/tempo.ts';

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
      <ApiProvider api={connect()}>
        <App />
      </ApiProvider>
    </StrictMode>,
  );
}
