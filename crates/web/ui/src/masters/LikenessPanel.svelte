<!-- Ranks the gallery by how much each style is like the person's own games. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { likenessIn } from '../api/styles';
  import type { GameKind, Likeness, StyleCard } from '../api/types';
  import { styleName } from '../games/naming';
  import Form from '../kit/Form.svelte';
  import { percent } from './highlights';
  import Seal from './Seal.svelte';
  import { words } from './words';

  interface Props {
    game: GameKind;
    styles: StyleCard[];
    onchoose(style: StyleCard): void;
  }

  let { game, styles, onchoose }: Props = $props();
  let likeness = $state.raw<Likeness | null>(null);
  const id = $props.id();
  const w = $derived(words());
  const ranked = $derived(
    (likeness?.shares ?? []).flatMap(([id, share]) =>
      styles.filter((style) => style.id === id).map((style) => ({ style, share })),
    ),
  );

  async function compare() {
    const { user } = await club.identify();
    likeness = user ? await likenessIn(game) : { games: 0, shares: [] };
  }
</script>

<section class="card" aria-labelledby={id}>
  <div class="question">
    <div class="grow">
      <h2 {id} class="kai">{w.likeness}</h2>
      <p class="quiet" role="status">
        {#if !likeness}{w.likenessHelp}{:else if likeness.games === 0}{w.noGames}{:else}{w.basis(
            likeness.games,
          )}{/if}
      </p>
    </div>
    {#if ranked.length === 0}<Form action={w.compare} onsend={compare} />{/if}
  </div>
  {#if ranked.length > 0}
    <ol>
      {#each ranked as { style, share } (style.id)}
        <li>
          <button style:--share={percent(share)} onclick={() => onchoose(style)}>
            <Seal {style} size="1.9rem" />
            <span class="grow one-line">{styleName(style)}</span>
            <b>{percent(share)}</b>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    padding: 14px 18px;
  }

  .question {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 16px;
  }

  .question > div {
    flex-basis: 11rem;
  }

  h2 {
    font-size: 1.3rem;
  }

  ol {
    margin: 12px 0 0;
    padding: 0;
    columns: 16rem;
    list-style: none;
  }

  li {
    padding-bottom: 6px;
    break-inside: avoid;
  }

  button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    padding: 5px 12px 5px 5px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: linear-gradient(to right, var(--accent-wash) var(--share), transparent 0);
    text-align: left;
  }

  li:first-child button {
    border-color: var(--accent);
    font-weight: 600;
  }

  b {
    font-variant-numeric: tabular-nums;
    font-weight: inherit;
  }
</style>
