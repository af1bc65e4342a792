<!-- Stands in for a page whose login was ended from elsewhere, and asks how to go on. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { post } from '../api/http';
  import type { Person } from '../api/types';
  import { personName } from '../games/naming';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { signInPath } from './sign-in';
  import { words } from './words';

  let { successor }: { successor: Person | null } = $props();
  let trouble = $state.raw<unknown>(null);
  const w = $derived(words());

  /** The page is loaded afresh, so that it keeps nothing of the last person's. */
  async function goOn() {
    try {
      if (club.me?.logged_out) await post('/api/v1/logout', { body: { everywhere: false } }, {});
      location.reload();
    } catch (error) {
      trouble = error;
    }
  }
</script>

{#if successor}
  {const name = $derived(personName(successor.name))}
  <DeadEnd title={w.replaced.title} help={w.replaced.help(name)}>
    <div class="buttons">
      <button class="button primary" onclick={goOn}>{w.replaced.goOn(name)}</button>
      <a class="button" href={signInPath('login')}>{w.changePlayer}</a>
    </div>
  </DeadEnd>
{:else}
  <DeadEnd {...w.loggedOut}>
    <div class="buttons">
      <a class="button primary" href={signInPath('login')}>{w.logIn}</a>
      {#if club.settings?.open_to_guests}
        <button class="button" onclick={goOn}>{w.asGuest}</button>
      {/if}
    </div>
    <Trouble {trouble} />
  </DeadEnd>
{/if}
