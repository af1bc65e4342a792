<!-- The page for logging in or registering. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import { router } from '../shell/router.svelte';
  import { clubName, words as shellWords } from '../shell/words';
  import { destination, signInPath, type SignInMode } from './sign-in';
  import Identified from './Identified.svelte';
  import LoginForm from './LoginForm.svelte';
  import RegisterForm from './RegisterForm.svelte';
  import { words } from './words';

  let { mode }: { mode: SignInMode } = $props();
  const w = $derived(words());
  const isGuest = $derived(club.user?.member === false);
  const tabs = $derived(
    (['login', 'register'] as const).map((tab) => ({
      name: shellWords().titles[tab],
      href: signInPath(tab),
      current: tab === mode,
    })),
  );
  const next = destination();
  const signInPage = router.path;

  /** Whoever has gone to another page while the password was checked stays there. */
  function ondone() {
    if (router.path === signInPage) router.go(next, { replace: true });
  }
</script>

<Page width="30rem">
  <h1>{clubName()}</h1>
  <LinkTabs label={w.ways} {tabs} />
  {#if mode === 'login'}
    <Panel title={w.whoPlays}><LoginForm {ondone} /></Panel>
  {:else}
    <Panel title={w.join} help={isGuest ? w.guestHelp : w.strangerHelp}>
      <Identified><RegisterForm {ondone} /></Identified>
    </Panel>
  {/if}
  {#if !club.me?.kept_out && !club.user?.member}
    <a class="button bare" href={next}>{w.asGuest}</a>
  {/if}
</Page>

<style>
  h1 {
    text-align: center;
  }
</style>
