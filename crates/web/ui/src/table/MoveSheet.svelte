<!-- A line of moves, to step through: a column where there is room, else a strip. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../kit/IconButton.svelte';
  import MarkSign from './MarkSign.svelte';
  import type { Entry } from './score-sheet';
  import { words } from './words';

  interface Props {
    entries: Entry[];
    shown: number;
    onshow(count: number): void;
    onflip(): void;
    /** Drawn under an annotated entry, in a column only. */
    annotation?: Snippet<[Entry]>;
    typed?: Snippet;
  }

  let { entries, shown, onshow, onflip, annotation, typed }: Props = $props();

  const steps = $derived([
    { icon: 'first', label: words().first, count: 0 },
    { icon: 'back', label: words().previous, count: Math.max(0, shown - 1) },
    { icon: 'forward', label: words().next, count: Math.min(entries.length, shown + 1) },
    { icon: 'last', label: words().last, count: entries.length },
  ] as const);

  /** A review's marks lengthen the moves before the one on show, and push it along. */
  const wayToShown = $derived(
    entries
      .slice(0, shown)
      .map(({ text, mark }) => text + (mark?.sign ?? ''))
      .join(),
  );

  function keepShownInView(list: HTMLElement) {
    void wayToShown;
    const moves = list.querySelectorAll(':scope > :not(.annotation)');
    moves[Math.max(0, shown - 1)]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
</script>

<section aria-label={words().moves}>
  {#if entries.length === 0}
    <p class="quiet">{words().noMoves}</p>
  {:else}
    <ol {@attach keepShownInView}>
      {#each entries as entry (entry.count)}
        {const { count, number, text, secondSide, aside, annotated, mark } = $derived(entry)}
        <li class={{ second: secondSide, aside, annotated }}>
          <button
            aria-current={count === shown ? 'step' : undefined}
            tabindex={count === Math.max(1, shown) ? 0 : -1}
            title={mark?.note}
            onclick={() => onshow(count)}
          >
            <span>{number}</span>
            {text}
            {#if mark}<MarkSign {mark} />{/if}
          </button>
        </li>
        {#if annotated}<li class="annotation">{@render annotation?.(entry)}</li>{/if}
      {/each}
    </ol>
  {/if}
  {#each steps as { icon, label, count } (icon)}
    <div class="step {icon}">
      <IconButton {icon} {label} repeats disabled={count === shown} onclick={() => onshow(count)} />
    </div>
  {/each}
  <div class="step flip"><IconButton icon="flip" label={words().flip} onclick={onflip} /></div>
  {#if typed}<div class="typed">{@render typed()}</div>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template: 'back list forward' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    height: 100%;
  }

  ol,
  p {
    grid-area: list;
    align-self: center;
    text-align: center;
  }

  ol {
    display: flex;
    margin: 0;
    padding: 0;
    overflow: auto;
    list-style: none;
    scrollbar-width: none;
  }

  ol::-webkit-scrollbar {
    height: 0;
  }

  button {
    width: 100%;
    height: 30px;
    padding: 0 7px;
    border-radius: 7px;
    font-size: min(0.9375rem, 18px);
    text-align: left;
    white-space: nowrap;
    outline-offset: -2px;
  }

  button[aria-current] {
    background: var(--chosen-move, var(--line));
    font-weight: 600;
  }

  span {
    color: var(--quiet);
    font-size: 0.75rem;
    font-weight: 400;
  }

  [aria-current] span {
    color: inherit;
  }

  .aside button {
    color: var(--good);
  }

  .aside [aria-current] {
    color: inherit;
  }

  .annotated button::after {
    content: '•';
    margin-left: 3px;
    color: var(--accent);
  }

  .annotation {
    display: none;
  }

  .step {
    display: grid;
  }

  .step :global(.button) {
    min-height: 32px;
  }

  .back {
    grid-area: back;
  }

  .forward {
    grid-area: forward;
  }

  .first,
  .last,
  .flip,
  .typed {
    display: none;
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    section {
      grid-template:
        'list list list list list' minmax(0, 1fr)
        'first back forward last flip' 40px
        'typed typed typed typed typed' auto / 1fr 1fr 1fr 1fr 1fr;
      padding: 8px;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--card);
    }

    ol {
      display: grid;
      grid-template-columns: 1fr 1fr;
      align-content: start;
      align-self: stretch;
      scroll-padding: 25% 0;
      scrollbar-width: thin;
    }

    li {
      grid-column: 1;
    }

    .second {
      grid-column: 2;
    }

    .annotated button::after {
      content: none;
    }

    .annotation {
      display: grid;
      grid-column: 1 / -1;
      gap: 4px;
      margin: 2px 4px 4px 14px;
      padding-left: 10px;
      border-left: 2px solid var(--line);
      text-align: left;
    }

    button:hover {
      background: var(--well);
    }

    span {
      display: inline-block;
      min-width: 1.5rem;
    }

    .first,
    .last,
    .flip,
    .typed {
      display: grid;
    }

    .typed {
      grid-area: typed;
    }
  }
</style>
