<!-- The cards to print and cut out, after the names that got no account. -->
<script lang="ts">
  import { club } from '../../api/club.svelte';
  import { Refusal } from '../../api/http';
  import { explain } from '../../api/refusals';
  import type { LoginCard } from '../../api/types';
  import Confirm from '../../kit/Confirm.svelte';
  import Panel from '../../kit/Panel.svelte';
  import { clubName } from '../../shell/words';
  import { qrPath } from '../../table/invitation';
  import { joinAddress } from '../../console/join';
  import { words } from './words';

  let { cards, onclear }: { cards: LoginCard[]; onclear(): void } = $props();
  let clearing = $state(false);
  const made = $derived(cards.filter((card) => card.password));
  const failed = $derived(cards.flatMap(({ name, error }) => (error ? [{ name, error }] : [])));
  const { link, travels } = $derived(joinAddress(club.me));
  const w = $derived(words());
  // A card that replaces another is news too, but a new list of the same cards is not.
  const newest = $derived(made[made.length - 1]?.password);
</script>

{#if failed.length > 0}
  <div class="unprinted">
    <Panel title={w.failed(failed.length)} help={w.failedHelp}>
      <ul class="rows">
        {#each failed as { name, error }, index (index)}
          <li>
            <b class="grow one-line">{name}</b>
            <span class="trouble grow">{explain(Refusal.from(error))}</span>
          </li>
        {/each}
      </ul>
    </Panel>
  </div>
{/if}
{#if made.length > 0}
  <div
    class="unprinted"
    {@attach (panel) => void (newest && panel.scrollIntoView({ block: 'nearest' }))}
  >
    <Panel title={w.cards(made.length)} help={w.cardsHelp}>
      {#if !travels}<p class="trouble">{w.cardsStayHere}</p>{/if}
      <div class="buttons">
        <button class="button primary" onclick={() => print()}>{w.print}</button>
        <button class="button" onclick={() => (clearing = true)}>{w.clear.yes}</button>
      </div>
    </Panel>
  </div>
  <div class="sheet">
    {#each made as { name, password }, index (index)}
      <article aria-label={name}>
        <div class="grow">
          <p class="club one-line">{clubName()}</p>
          <dl>
            <dt>{w.name}</dt>
            <dd>{name}</dd>
            <dt>{w.password}</dt>
            <dd><code>{password}</code></dd>
          </dl>
          <p class="address">{link}/login</p>
        </div>
        <img src={qrPath(`${link}/login?name=${encodeURIComponent(name)}`)} alt={w.scan} />
      </article>
    {/each}
  </div>
{/if}

{#if clearing}<Confirm question={w.clear} onyes={onclear} onclose={() => (clearing = false)} />{/if}

<style>
  .sheet {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
    gap: 12px;
  }

  /* Paper in either theme. */
  article {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 12px 8px 12px 16px;
    border: 1px dashed #a89d88;
    background: #fff;
    color: #26211a;
    overflow-wrap: anywhere;
  }

  .club {
    color: #b3372a;
    font-weight: 600;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0 10px;
    margin: 6px 0;
  }

  dt,
  .address {
    color: #554c3f;
    font-size: 0.8125rem;
  }

  dd {
    margin: 0;
    font-size: 1.2rem;
    font-weight: 600;
  }

  code {
    font-family: ui-monospace, Menlo, Consolas, monospace;
  }

  img {
    flex: none;
    width: 104px;
    height: 104px;
  }

  /* Inline boxes, because browsers cut a grid's items in two at the foot of a page. */
  @media print {
    .sheet {
      display: block;
      font-size: 0;
    }

    article {
      display: inline-flex;
      width: 50%;
      min-height: 42mm;
      font-size: 1rem;
      vertical-align: top;
      break-inside: avoid;
    }
  }
</style>
