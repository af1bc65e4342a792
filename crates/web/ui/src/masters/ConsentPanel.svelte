<!-- The switch by which a person lets others learn a style from their games. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get, post } from '../api/http';
  import Awaited from '../kit/Awaited.svelte';
  import Panel from '../kit/Panel.svelte';
  import Switch from '../kit/Switch.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { words } from './words';

  const consent = new Fetched(() => get('/app/me/consent'));
  let trouble = $state.raw<unknown>(null);

  onMount(() => void consent.refresh());

  async function set(given: boolean) {
    [consent.value, trouble] = [{ given }, null];
    await post('/app/me/consent', { body: { given } }).catch((error) => {
      [consent.value, trouble] = [{ given: !given }, error];
    });
  }
</script>

<Panel title={words().consent}>
  <Awaited answer={consent}>
    {#snippet children({ given })}
      <Switch
        label={words().consentLabel}
        hint={words().consentHint}
        bind:checked={() => given, set}
      />
    {/snippet}
  </Awaited>
  <Trouble {trouble} />
</Panel>
