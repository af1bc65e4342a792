<!-- Shows its content to an admin, and to anyone else the way to become one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { signInPath } from '../account/sign-in';
  import Identified from '../account/Identified.svelte';
  import { words as accountWords } from '../account/words';
  import { club } from '../api/club.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { words } from './words';

  let { children }: { children: Snippet } = $props();
</script>

<Identified>
  {#if club.user?.admin}
    {@render children()}
  {:else}
    <DeadEnd title={words().adminsOnly} help={words().adminsOnlyHelp}>
      <code class="command">qishe admin</code>
      <a class="button primary" href={signInPath('login')}>{accountWords().logIn}</a>
    </DeadEnd>
  {/if}
</Identified>
