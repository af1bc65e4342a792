// Starts the app.
import { mount } from 'svelte';
import { club } from './api/club.svelte';
import { startDevice } from './device/start';
import './fonts/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import { guardAgainstDoubleTaps } from './kit/double-tap';
import App from './shell/App.svelte';
import { unlockAudioOnFirstGesture } from './sound/context';

unlockAudioOnFirstGesture();
guardAgainstDoubleTaps();
mount(App, { target: document.body });
// Only the name in the header waits for this; a page that needs the club reports its absence.
club.identify().catch(() => {});
startDevice();
