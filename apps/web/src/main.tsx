import '@fontsource/cinzel/700.css';
import '@fontsource-variable/inter/index.css';
import './tokens.css';
import './base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { surviveTranslation } from './frame/surviveTranslation.ts';
import { followTyping } from './frame/typing.ts';
import { keepAudioAwake } from './options/sounds.ts';
import { keepTempo } from './options/tempo.ts';

keepTempo();
keepAudioAwake();
followTyping();
const root = document.getElementById('root');
if (root) {
  surviveTranslation(root);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
