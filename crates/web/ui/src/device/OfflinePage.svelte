<!-- What this device can do without the club, what it holds, and what it has yet to deliver. -->
<script lang="ts">
  import Identified from '../account/Identified.svelte';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import { words as shellWords } from '../shell/words';
  import './device';
  import { IS_SINGLE } from './files';
  import GameParts from './GameParts.svelte';
  import OutboxPanel from './OutboxPanel.svelte';
  import { IS_POCKET, reach } from './reach.svelte';
  import { CAN_INSTALL } from './readiness.svelte';
  import Shelf from './Shelf.svelte';
  import StoragePanel from './StoragePanel.svelte';
  import { words } from './words';

  const SINGLE_FILE = '/offline/qishe.html';

  const w = $derived(words());
  const worksOffline = CAN_INSTALL || IS_SINGLE;
</script>

<Page width="62rem">
  <h1>{shellWords().titles.offline}</h1>
  {#if worksOffline}
    <p class="quiet">{IS_POCKET ? w.pocketLede : w.lede}</p>
    {#if CAN_INSTALL}<GameParts />{/if}
  {:else}
    <p class="quiet">{w.insecure}</p>
  {/if}
  {#if reach.isSetUp}
    <Identified>
      <div class="panels">
        {#if !IS_POCKET}<OutboxPanel />{/if}
        <StoragePanel />
      </div>
      {#if !IS_POCKET}
        <h2>{w.records}</h2>
        <Shelf />
      {/if}
    </Identified>
  {/if}
  {#if !reach.isOut}
    <Panel title={w.single} help={w.singleHelp}>
      <div class="buttons">
        <a class={['button', { primary: !worksOffline }]} href={SINGLE_FILE} download>
          {w.download}
        </a>
      </div>
    </Panel>
  {/if}
</Page>

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: inherit;
  }

  h2 {
    font-size: 1.1rem;
  }
</style>
