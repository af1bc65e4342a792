<!-- Stands in for a page while the club keeps this person out, and gives way once it no longer does. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { ClubCode } from '../api/types';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { signInPath } from './sign-in';
  import { words } from './words';

  let { reason }: { reason: ClubCode } = $props();
  const w = $derived(words());
  const barred = $derived(reason === 'kicked' || reason === 'banned' ? reason : null);
</script>

<DeadEnd {...w.keptOut[barred ?? 'closed']}>
  <div class="buttons">
    {#if barred}
      <a class="button primary" href="/rules">{w.readRules}</a>
      <a class="button" href={signInPath('login')}>{w.changePlayer}</a>
    {:else}
      <a class="button primary" href={signInPath('login')}>{w.logIn}</a>
      {#if club.settings?.open_to_members}
        <a class="button" href={signInPath('register')}>{w.register}</a>
      {/if}
    {/if}
  </div>
</DeadEnd>
