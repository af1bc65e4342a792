<!-- The fields of a search that fold away. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import Choice from '../kit/Choice.svelte';
  import Field from '../kit/Field.svelte';
  import DateField from './DateField.svelte';
  import { hasMaterial, resultLabel, sideLabel } from './filters';
  import { RESULTS } from './naming';
  import { ORDERS, SIDES, type Search } from './search';
  import { editPath } from './sought-board';
  import { words } from './words';

  interface Props {
    search: Search;
    refused: keyof Search | null;
    ontype(fields: Partial<Search>): void;
    onchoose(fields: Partial<Search>): void;
  }

  let { search, refused, ontype, onchoose }: Props = $props();

  const PIECES: Record<GameKind, string> = {
    xiangqi: 'Nc7 ke9 .e8',
    gomoku: 'Xh8 Oh9 .i9',
    othello: 'Xa1 Ob2 .b1',
  };

  const w = $derived(words());
  const { game } = $derived(search);
</script>

{#snippet text(field: 'opponent' | 'opening' | 'event', placeholder?: string)}
  <Field
    label={w[field]}
    type="search"
    maxlength={100}
    {placeholder}
    bind:value={() => search[field], (value) => ontype({ [field]: value })}
  />
{/snippet}

{#snippet formula(field: 'material' | 'pieces', hint: string, refusal: string, disabled = false)}
  <div>
    <Field
      label={w[field]}
      type="search"
      maxlength={field === 'pieces' ? 2000 : 100}
      {hint}
      {disabled}
      aria-invalid={refused === field}
      bind:value={() => search[field], (value) => ontype({ [field]: value })}
    />
    {#if refused === field}<p class="trouble" role="alert">{refusal}</p>{/if}
  </div>
{/snippet}

<div class="pair">
  {@render text('opponent', w.playerHint)}
  {@render text('opening', w.openingHint)}
</div>
<Choice
  legend={w.side}
  options={['', ...SIDES] as const}
  label={(side) => sideLabel(game, side)}
  value={search.side}
  onchange={(side) => onchoose({ side })}
/>
{@render text('event')}
<Choice
  legend={w.result}
  options={['', ...RESULTS] as const}
  label={(result) => resultLabel(game, result)}
  value={search.result}
  onchange={(result) => onchoose({ result })}
/>
<div class="pair">
  <DateField label={w.from} date={search.from} onchange={(from) => ontype({ from })} />
  <DateField label={w.to} date={search.to} onchange={(to) => ontype({ to })} />
</div>
<Choice
  legend={w.order}
  options={ORDERS}
  label={(order) => w.orders[order || 'added']}
  value={search.order}
  onchange={(order) => onchoose({ order })}
/>
{#if hasMaterial(game)}{@render formula('material', w.materialHelp, w.badMaterial)}{/if}
{#if !search.position}
  {@render formula(
    'pieces',
    game ? w.piecesHelp(PIECES[game]) : w.piecesNeedGame,
    w.badPieces,
    !game,
  )}
  <p class="board quiet">
    <a class="button" href={editPath(search)}>{w.setUp}</a>
    {w.positionHelp}
  </p>
{/if}

<style>
  .trouble {
    margin-top: 4px;
  }

  .board {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 12px;
  }

  .button {
    flex: none;
  }
</style>
