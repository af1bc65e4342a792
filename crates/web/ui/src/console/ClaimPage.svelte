<!-- Where the admin's one-time link leads. It says who would become an admin, and asks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { destination } from '../account/sign-in';
  import Identified from '../account/Identified.svelte';
  import LoginEnded from '../account/LoginEnded.svelte';
  import LoginForm from '../account/LoginForm.svelte';
  import { club } from '../api/club.svelte';
  import { Refusal } from '../api/http';
  import { personName } from '../games/naming';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Form from '../kit/Form.svelte';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import { router } from '../shell/router.svelte';
  import { words } from './words';

  const next = destination();
  let isSpent = $state(false);
  let loggingIn = $state(false);
  const name = $derived(club.user && personName(club.user.name));
  const w = $derived(words().claim);

  async function claim() {
    try {
      await club.changeUser('/app/admin/claim', { body: { text: location.hash.slice(1) } });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'bad_admin_code')) throw error;
      isSpent = true;
      router.rewrite(location.pathname);
    }
  }

  // An admin who opens a link meant for someone else leaves it unspent.
  $effect(() => {
    if (club.user?.admin)
      untrack(() => router.go(next === '/' ? '/admin' : next, { replace: true }));
  });
</script>

<svelte:window onhashchange={() => (isSpent = false)} />

<Identified>
  {#if club.loginEnded?.successor}
    <LoginEnded {...club.loginEnded} />
  {:else if isSpent}
    <DeadEnd title={words().linkUsed} help={words().linkUsedHelp}>
      <code class="command">qishe admin</code>
      <a class="button" href="/login?next=/admin">{words().alreadyAdmin}</a>
    </DeadEnd>
  {:else}
    <Page width="30rem">
      <h1>{w.title}</h1>
      {#if loggingIn}
        <Panel title={w.logIn}><LoginForm ondone={() => (loggingIn = false)} /></Panel>
      {:else}
        <Panel title={name ? w.question(name) : w.questionForNobody} help={w.help}>
          <Form action={w.yes} main onsend={claim} />
          <div class="buttons">
            <button class="button" onclick={() => (loggingIn = true)}>{w.logIn}</button>
            <a class="button" href="/">{w.no}</a>
          </div>
        </Panel>
      {/if}
    </Page>
  {/if}
</Identified>
