<!-- A tournament on the big screen. It turns from one screenful to the next by itself. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { club } from '../../api/club.svelte';
  import FullScreen from '../../console/projector/FullScreen.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import { tournamentPath } from '../../shell/paths';
  import { invitation, qrPath } from '../../table/invitation';
  import Countdown from '../Countdown.svelte';
  import type { Field } from '../field';
  import { roundName } from '../naming';
  import { joinPath } from '../paths';
  import { words as shared } from '../words';
  import ListSlide from './ListSlide.svelte';
  import LiveSlide from './LiveSlide.svelte';
  import { slidesOf } from './slides';
  import { words } from './words';

  const SLIDE_MS = 12_000;
  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

  let { field }: { field: Field } = $props();
  let index = $state(0);
  let isHeld = $state(false);
  const isWide = new MediaQuery('(min-aspect-ratio: 3/2)');
  const w = $derived(words());
  const { tournament } = $derived(field);
  const { id, rounds, you } = $derived(tournament);
  const columns = $derived(isWide.current ? 2 : 1);
  const slides = $derived(slidesOf(tournament, columns));
  const count = $derived(slides.length);
  const slide = $derived(slides[index % count]);
  const path = $derived(
    you.code && rounds.length === 0 ? joinPath(id, you.code) : tournamentPath(id),
  );
  const { link, travels } = $derived(invitation(new URL(path, location.origin), club.me));

  const turn = (step = 0) => (index = (index + step + count) % count);

  $effect(() => {
    void index;
    if (isHeld || count < 2) return;
    const timer = setTimeout(() => turn(1), SLIDE_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={({ key }) => turn(STEPS[key])} />

{#if slide}
  {const { kind, page, pages } = $derived(slide)}
  <div class="screen">
    <header>
      <h1 class="grow one-line">{tournament.name}</h1>
      <Countdown {tournament} />
      <h2>
        {rounds.length > 0 && tournament.status !== 'over'
          ? roundName(tournament, rounds.length)
          : ''}
        {w.slides[kind]}
        {#if pages > 1}<small>{page + 1}/{pages}</small>{/if}
      </h2>
    </header>
    <div class="slide">
      {#if kind === 'live'}
        {#key page}<LiveSlide {id} {page} />{/key}
      {:else}
        <ListSlide {field} {slide} columns={kind === 'entrants' ? 1 : columns} />
      {/if}
      {#if kind === 'entrants' && travels}
        <figure>
          <img src={qrPath(link)} alt="" />
          <figcaption>{w.scan}</figcaption>
        </figure>
      {/if}
    </div>
    <footer>
      <a class="button bare" href={tournamentPath(id)}>{shared().back}</a>
      <FullScreen />
      <span class="grow"></span>
      <IconButton icon="back" label={w.previous} repeats onclick={() => turn(-1)} />
      <IconButton
        icon={isHeld ? 'play' : 'pause'}
        label={isHeld ? w.goOn : w.hold}
        onclick={() => (isHeld = !isHeld)}
      />
      <IconButton icon="forward" label={w.next} repeats onclick={() => turn(1)} />
    </footer>
  </div>
{/if}

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    font-size: min((100vh - 42px) / 29, 3.6vw);
  }

  header,
  footer {
    display: flex;
    align-items: center;
  }

  header {
    gap: 1em;
    padding: 0.6em 1em;
    border-bottom: 2px solid var(--accent);
    background: var(--card);
  }

  h1,
  h2 {
    font-size: 1.25em;
  }

  h2 {
    color: var(--accent);
  }

  .slide {
    display: flex;
    align-items: flex-start;
    justify-content: center;
    gap: 1.5em;
    padding: 0.4em 1em 0;
    overflow: hidden;
  }

  figure {
    align-self: center;
    margin: 0 auto;
    text-align: center;
  }

  img {
    width: min(55vh, 32vw);
    border-radius: var(--radius);
    background: #fff;
  }

  footer {
    font-size: 0.8125rem;
  }
</style>
