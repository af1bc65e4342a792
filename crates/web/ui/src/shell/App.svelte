<!-- The frame around every page: the header, the routed page, and the person's preferences. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { rememberPlayer } from '../account/recent';
  import { club } from '../api/club.svelte';
  import { reach } from '../device/reach.svelte';
  import Alerts from '../hall/Alerts.svelte';
  import { language } from '../i18n/language.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { setMusic } from '../sound/music';
  import Announcement from './Announcement.svelte';
  import BrokenPage from './BrokenPage.svelte';
  import Header from './Header.svelte';
  import { router } from './router.svelte';
  import { findRoute } from './routes';
  import { clubName, words } from './words';

  const systemIsDark = new MediaQuery('(prefers-color-scheme: dark)');
  const { route, props } = $derived(findRoute(router.path));
  const keptOut = $derived(route.outdoors ? null : club.me?.kept_out);
  const loginEnded = $derived(route.outdoors ? null : club.loginEnded);
  const isBarred = $derived(Boolean(keptOut || loginEnded));
  /** The page that has been open with the club in reach. It is not taken away if the club goes. */
  let metAt = $state<string | null>(null);
  const awaitsClub = $derived(reach.isOut && !route.offline && metAt !== router.path);
  const fillsWindow = $derived(route.fillsWindow && !isBarred && !awaitsClub);
  const isBare = $derived(route.bare && !isBarred && !awaitsClub);
  const loading = $derived(awaitsClub ? import('../device/NeedsClub.svelte') : route.load());
  /** A page that was open when its person left shows nothing of theirs to the next. */
  const pageKey = $derived(`${router.path} ${reach.departures}`);

  $effect(() => {
    if (reach.club === 'in') metAt = router.path;
    else if (metAt !== router.path) metAt = null;
  });
  $effect(() => setMusic(preferences.musicVolume));
  $effect.pre(() => {
    const root = document.documentElement;
    const systemTheme = systemIsDark.current ? 'dark' : 'light';
    root.lang = language.current;
    root.dataset.theme = preferences.theme === 'system' ? systemTheme : preferences.theme;
    root.classList.toggle('large-text', preferences.largeText || preferences.elder);
    root.classList.toggle('elder', preferences.elder);
    if (preferences.elder) import('../elder/elder.css').catch(() => {});
    // A phone paints its own bars in this colour.
    const page = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page.trim());
  });
  $effect.pre(() => {
    const { sections, titles } = words();
    const page = route.title ? titles[route.title] : route.section && sections[route.section];
    if (!fillsWindow) document.title = [page, clubName()].filter(Boolean).join(' · ');
  });
  $effect(() => {
    if (club.user?.member) rememberPlayer(club.user);
  });

  function wake() {
    if (!document.hidden) club.socket.wake();
  }
</script>

<svelte:window
  onclick={(event) => router.followLink(event)}
  onpopstate={() => router.followHistory()}
  ononline={wake}
  onoffline={() => club.socket.networkLost()}
/>
<svelte:document onvisibilitychange={wake} />

<div class={['app', { 'fills-window': fillsWindow }]}>
  {#if !isBare}<Header {route} yields={fillsWindow} />{/if}
  {#if !fillsWindow}<Announcement />{/if}
  <main>
    {#key pageKey}
      <svelte:boundary onerror={(error) => console.error(error)}>
        {#await loading}
          <Waiting />
        {:then module}
          {const Page = $derived(module.default as Component<typeof props>)}
          {#if loginEnded}
            <Loaded part={import('../account/LoginEnded.svelte')}>
              {#snippet children(LoginEnded)}<LoginEnded {...loginEnded} />{/snippet}
            </Loaded>
          {:else if keptOut}
            <Loaded part={import('../account/KeptOut.svelte')}>
              {#snippet children(KeptOut)}<KeptOut reason={keptOut} />{/snippet}
            </Loaded>
          {:else}
            <Page {...props} />
          {/if}
        {:catch}
          <BrokenPage />
        {/await}
        {#snippet failed()}<BrokenPage />{/snippet}
      </svelte:boundary>
    {/key}
  </main>
  {#if !route.bare && !isBarred}<Alerts slim={fillsWindow} />{/if}
</div>

<style>
  .app {
    display: flex;
    flex-direction: column;
    padding-bottom: var(--foot);
  }

  /* Fixed, since 100vh reaches under a phone's toolbars and older browsers lack dvh. */
  .fills-window {
    --foot: 0px;

    position: fixed;
    inset: 0;
  }

  main {
    flex: 1;
    min-height: 0;
  }
</style>
