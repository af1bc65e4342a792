<!-- One style in the gallery, with the ways to play it and to watch it. -->
<script lang="ts">
  import type { StyleCard } from '../api/types';
  import { styleName } from '../games/naming';
  import IconButton from '../kit/IconButton.svelte';
  import Openings from './Openings.svelte';
  import { mostTelling, oneASide } from './highlights';
  import Provenance from './Provenance.svelte';
  import Seal from './Seal.svelte';
  import Traits from './Traits.svelte';
  import { words } from './words';

  const TRAITS_SHOWN = 3;

  interface Props {
    style: StyleCard;
    /** Its name, with what sets it apart from any namesake. */
    label: string;
    /** Whether it waits for a second style to meet. */
    isPicked: boolean;
    onplay(): void;
    onpick(): void;
    ondetails(): void;
  }

  let { style, label, isPicked, onplay, onpick, ondetails }: Props = $props();
  const id = $props.id();
  const name = $derived(styleName(style));
  const otherName = $derived(name === style.latin ? style.name : style.latin);
</script>

<article class={['card', { picked: isPicked }]} aria-labelledby={id}>
  <header>
    <Seal {style} />
    <div class="grow">
      <h3 {id} class={{ kai: style.gallery }}>{label}</h3>
      {#if otherName && otherName !== name}<p class="quiet one-line">{otherName}</p>{/if}
    </div>
  </header>
  <Provenance {style} />
  {#if style.openings.length > 0}
    <div class="grow"><Openings game={style.game} openings={oneASide(style.openings)} /></div>
    <Traits traits={mostTelling(style.traits, TRAITS_SHOWN)} />
  {:else}
    <div class="grow"><Traits traits={style.traits} /></div>
  {/if}
  <footer>
    <button class="button primary" aria-describedby={id} onclick={onplay}>{words().play}</button>
    <button class="button" aria-describedby={id} aria-pressed={isPicked} onclick={onpick}>
      {words().pick}
    </button>
    <IconButton icon="more" label={words().details} onclick={ondetails} />
  </footer>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 18px;
    box-shadow: var(--shadow);
  }

  .picked {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  header {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  h3 {
    font-size: 1.25rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  h3.kai {
    font-size: 1.5rem;
  }

  footer {
    display: flex;
    gap: 8px;
    margin: 4px -6px 0 0;
  }

  button {
    flex: 1;
    padding: 0 6px;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
