<!-- The frame around every page: the header, the routed page, and the person's preferences. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import KeptOut from '../account/KeptOut.svelte';
  import LoginEnded from '../account/LoginEnded.svelte';
  import { rememberPlayer } from '../account/recent';
  import { club } from '../api/club.svelte';
  import Alerts from '../hall/Alerts.svelte';
  import { language } from '../i18n/language.svelte';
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
  const loading = $derived(route.load());
  const keptOut = $derived(route.outdoors ? null : club.me?.kept_out);
  const loginEnded = $derived(route.outdoors ? null : club.loginEnded);
  const isBarred = $derived(Boolean(keptOut || loginEnded));
  const fillsWindow = $derived(route.fillsWindow && !isBarred);

  $effect(() => setMusic(preferences.musicVolume));
  $effect.pre(() => {
    const root = document.documentElement;
    const systemTheme = systemIsDark.current ? 'dark' : 'light';
    root.lang = language.current;
    root.dataset.theme = preferences.theme === 'system' ? systemTheme : preferences.theme;
    root.classList.toggle('large-text', preferences.largeText);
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
  {#if !route.bare || isBarred}<Header section={route.section} yields={fillsWindow} />{/if}
  {#if !fillsWindow}<Announcement />{/if}
  <main>
    {#key router.path}
      <svelte:boundary onerror={(error) => console.error(error)}>
        {#await loading}
          <Waiting />
        {:then module}
          {const Page = $derived(module.default as Component<typeof props>)}
          {#if loginEnded}<LoginEnded {...loginEnded} />{:else if keptOut}<KeptOut
              reason={keptOut}
            />{:else}<Page {...props} />{/if}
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
  }

  /* Fixed, since 100vh reaches under a phone's toolbars and older browsers lack dvh. */
  .fills-window {
    position: fixed;
    inset: 0;
  }

  main {
    flex: 1;
    min-height: 0;
  }
</style>
