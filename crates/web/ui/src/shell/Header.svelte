<!-- The club's name, the navigation, and the person's corner. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import MessagesButton from '../chat/MessagesButton.svelte';
  import { IS_POCKET, reach } from '../device/reach.svelte';
  import { personName } from '../games/naming';
  import { language } from '../i18n/language.svelte';
  import Avatar from '../kit/Avatar.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import Announcement from './Announcement.svelte';
  import ClubSeal from './ClubSeal.svelte';
  import HelpLink from './HelpLink.svelte';
  import Navigation from './Navigation.svelte';
  import { OFFLINE_PATH } from './paths';
  import type { Place } from './places';
  import { router } from './router.svelte';
  import type { Route } from './routes';
  import { clubName, words } from './words';

  interface Props {
    route: Route;
    /** Gives its room to the page on a small screen. */
    yields?: boolean;
  }

  let { route, yields = false }: Props = $props();
  let open = $state<'menu' | 'settings' | 'more' | null>(null);
  let others = $state.raw<Place[]>([]);
  const otherLanguage = $derived(language.current === 'zh' ? 'en' : 'zh');
  const name = $derived(club.user && personName(club.user.name));
  const onclose = () => (open = null);

  // A dialog that is still on its way, or has failed to come, is not for the next page.
  $effect(() => {
    void router.path;
    return onclose;
  });
</script>

<header class={['unprinted', { yields }]}>
  <a class="brand" href="/" aria-label={clubName()}>
    <ClubSeal size="34px" />
    <span class={['name one-line', { own: club.settings?.name }]}>{clubName()}</span>
  </a>
  <Navigation {route} onmore={(places) => ([open, others] = ['more', places])} />
  {#if yields}<Announcement compact />{/if}
  {#if reach.isOut && !IS_POCKET}<a class="tag alarm" href={OFFLINE_PATH}>{words().offline}</a>{/if}
  <div class="tools">
    <button
      class="button bare advanced language"
      aria-label={words().otherLanguage}
      lang={otherLanguage}
      onclick={() => (language.current = otherLanguage)}
    >
      <span class="long">{words().otherLanguage}</span>
      <span class="short">{words().otherLanguageInShort}</span>
    </button>
    <HelpLink />
    <IconButton icon="settings" label={words().settings} onclick={() => (open = 'settings')} />
    <MessagesButton />
  </div>
  <button
    class="button bare person"
    aria-label={[name, words().menu].filter(Boolean).join(': ')}
    aria-haspopup="dialog"
    onclick={() => (open = 'menu')}
  >
    {#if name}
      <Avatar {name} size="30px" />
      <span class="one-line">{name}</span>
    {:else}
      <Icon name="person" />
    {/if}
  </button>
</header>

{#if open === 'menu'}
  <Loaded floats part={import('./Menu.svelte')}>
    {#snippet children(Menu)}<Menu {onclose} />{/snippet}
  </Loaded>
{:else if open === 'more'}
  <Loaded floats part={import('./MoreSections.svelte')}>
    {#snippet children(MoreSections)}<MoreSections places={others} {route} {onclose} />{/snippet}
  </Loaded>
{:else if open === 'settings'}
  <Loaded floats part={import('../settings/SettingsDialog.svelte')}>
    {#snippet children(SettingsDialog)}<SettingsDialog {onclose} />{/snippet}
  </Loaded>
{/if}

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    height: 56px;
    padding: 0 20px 0 28px;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  .brand,
  .tag {
    display: flex;
    align-items: center;
    text-decoration: none;
  }

  .brand {
    gap: 10px;
    margin-right: 1.4vw;
    color: inherit;
    font: 1.4rem var(--kai);
  }

  .name {
    max-width: min(14rem, 16vw);
  }

  /* The brush face lacks most Chinese characters. */
  .own {
    font: 600 1.1rem var(--sans);
  }

  .tag {
    min-height: 26px;
  }

  .tools {
    display: flex;
  }

  .short {
    display: none;
  }

  .person {
    flex: none;
    gap: 8px;
    max-width: min(12rem, 18vw);
    color: var(--ink);
    line-height: inherit;
  }

  @media (max-width: 1099px) {
    header {
      padding: 0 2px 0 12px;
    }

    .tools > :global(.button),
    .person {
      padding: 0 8px;
    }

    .person span,
    .long {
      display: none;
    }

    .short {
      display: inline;
    }
  }

  @media (min-width: 600px) and (max-width: 799px) {
    .name {
      display: none;
    }
  }

  @media (max-width: 599px) {
    header {
      height: 50px;
    }

    .brand {
      flex: 1 1 0;
      gap: 8px;
      min-width: 0;
      margin: 0;
    }

    .name {
      max-width: none;
    }

    .language {
      font-size: 15px;
    }
  }

  @media (max-width: 359px) {
    .name {
      display: none;
    }
  }

  @media (max-width: 1199px), (max-height: 599px), (orientation: portrait) {
    .yields {
      display: contents;
    }

    .yields > :global(:not(aside)) {
      display: none;
    }
  }
</style>
