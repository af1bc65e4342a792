<!-- Turns notifications on, as far as the browser then allows. -->
<script lang="ts">
  import Switch from '../kit/Switch.svelte';
  import { canNotify, isNotifying, setNotifying } from './notifications';
  import { words } from './words';

  let isOn = $derived(isNotifying());

  async function turn(on: boolean) {
    isOn = on;
    await setNotifying(on);
    isOn = isNotifying();
  }
</script>

{#if canNotify()}
  <Switch label={words().notifies} hint={words().notifiesHint} bind:checked={() => isOn, turn} />
{/if}
