<!-- A button that logs out. It asks first where that cannot be undone, as for a guest. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { logOut } from './sign-in';
  import { words } from './words';

  interface Props {
    label: string;
    everywhere?: boolean;
    ondone?(): void;
  }

  let { label, everywhere = false, ondone }: Props = $props();
  let asking = $state(false);
  let trouble = $state.raw<unknown>(null);
  const question = $derived.by(() => {
    if (!club.user?.member) return words().guestLeaves;
    return everywhere ? words().leaveEverywhere : null;
  });

  function leave() {
    trouble = null;
    logOut(everywhere).then(ondone, (error) => (trouble = error));
  }
</script>

<button class="button" onclick={() => (question ? (asking = true) : leave())}>{label}</button>
<Trouble {trouble} />
{#if asking && question}<Confirm {question} onyes={leave} onclose={() => (asking = false)} />{/if}
