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
  import Menu from './Menu.svelte';
  import { OFFLINE_PATH } from './paths';
  import { findRoute, NAVIGATION, type Section } from './routes';
  import { clubName, words } from './words';

  interface Props {
    section?: Section;
    /** Gives its room to the page on a small screen. */
    yields?: boolean;
  }

  const FOR_ELDERS: Section[] = ['play', 'hall', 'puzzles', 'learn'];

  let { section, yields = false }: Props = $props();
  let open = $state<'menu' | 'settings' | null>(null);
  const otherLanguage = $derived(language.current === 'zh' ? 'en' : 'zh');
  const name = $derived(club.user && personName(club.user.name));
  const links = NAVIGATION.filter(({ href }) => !IS_POCKET || findRoute(href).route.offline);
  const onclose = () => (open = null);
</script>

<header class={['unprinted', { yields }]}>
  <a class="brand" href="/" aria-label={clubName()}>
    <ClubSeal size="34px" />
    <span class={['name one-line', { own: club.settings?.name }]}>{clubName()}</span>
  </a>
  <nav aria-label={words().navigation}>
    {#each links as link (link.section)}
      <a
        class={{ advanced: !FOR_ELDERS.includes(link.section) }}
        href={link.href}
        aria-current={link.section === section ? 'page' : undefined}
      >
        {words().sections[link.section]}
      </a>
    {/each}
  </nav>
  {#if yields}<Announcement compact />{/if}
  {#if reach.isOut && !IS_POCKET}<a class="tag alarm" href={OFFLINE_PATH}>{words().offline}</a>{/if}
  <div class="tools">
    <button
      class="button bare advanced"
      lang={otherLanguage}
      onclick={() => (language.current = otherLanguage)}
    >
      {words().otherLanguage}
    </button>
    <IconButton icon="settings" label={words().settings} onclick={() => (open = 'settings')} />
  </div>
  <MessagesButton />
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
  <Menu {onclose} />
{:else if open === 'settings'}
  <Loaded part={import('../settings/SettingsDialog.svelte')}>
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

  a {
    display: flex;
    align-items: center;
    color: inherit;
    text-decoration: none;
  }

  .brand {
    gap: 10px;
    margin-right: 28px;
    font: 1.4rem var(--kai);
  }

  nav {
    display: flex;
    flex: 1;
    align-self: stretch;
    overflow-x: auto;
  }

  nav a {
    padding: 0 14px;
    color: var(--quiet);
    outline-offset: -4px;
  }

  @media (hover: hover) {
    nav a:hover {
      color: var(--ink);
    }
  }

  nav a[aria-current] {
    color: var(--ink);
    box-shadow: inset 0 -2px var(--accent);
    font-weight: 600;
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
    color: var(--accent);
  }

  .tools {
    display: flex;
  }

  .person {
    flex: none;
    gap: 8px;
    max-width: min(12rem, 18vw);
    color: var(--ink);
    line-height: inherit;
  }

  @media (max-width: 959px) {
    header {
      padding: 0 2px 0 12px;
    }

    .brand {
      margin-right: 2vw;
    }

    nav a {
      padding: 0 clamp(6px, 4vw - 18px, 14px);
    }

    .person {
      padding: 0 8px;
    }

    .person span {
      display: none;
    }
  }

  @media (min-width: 600px) and (max-width: 799px) {
    .name {
      display: none;
    }
  }

  /* The navigation has a row to itself, so that a phone shows all that a desktop does. */
  @media (max-width: 599px) {
    header {
      flex-wrap: wrap;
      height: auto;
      padding-top: 4px;
    }

    .brand {
      flex: 1 1 0;
      min-width: 0;
      margin: 0;
    }

    .name {
      max-width: none;
    }

    nav {
      flex: 1 0 100%;
      order: 1;
      height: 40px;
      font-size: min(1rem, 4.5vw);
      margin: 0 2px 0 -8px;
    }

    nav:lang(en) {
      font-size: min(1rem, 4vw);
    }

    nav a {
      flex: 1 0 auto;
      justify-content: center;
      padding: 0;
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
