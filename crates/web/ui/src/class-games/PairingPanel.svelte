<!-- Seats those who are present in one press, with each other or against the teacher. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { ClassView, Wall } from '../api/types';
  import { wallPath } from '../classes/paths';
  import type { Draft } from '../editor/draft';
  import Panel from '../kit/Panel.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { words as kitWords } from '../kit/words';
  import { router } from '../shell/router.svelte';
  import type { LiveWall } from './live-wall';
  import PupilTicks from './PupilTicks.svelte';
  import { lastChoices, rememberChoices, roundRequest, roundTerms } from './round';
  import RoundTerms from './RoundTerms.svelte';
  import { leadTo } from './simul.svelte';
  import type { Source } from './StartChoice.svelte';
  import { Ticks } from './ticks.svelte';
  import { words } from './words';

  let { view, wall, heard }: { view: ClassView; wall: LiveWall; heard: Wall } = $props();
  let choices = $state(lastChoices());
  let source = $state<Source>('usual');
  let start = $state.raw<Draft | null>(null);
  let isSending = $state(false);
  let trouble = $state.raw<unknown>(null);
  const ticks = new Ticks();

  const w = $derived(words());
  const free = $derived(view.pupils.filter(({ id }) => heard.free.includes(id)));
  const ticked = $derived(free.map(({ id }) => id).filter((id) => ticks.has(id)));
  const isSimul = $derived(choices.by === 'simul');
  const lacksPosition = $derived(source !== 'usual' && !start);
  const summary = $derived([
    ...roundTerms(choices, start),
    ...(start ? [w.fromPosition] : []),
    ...(!isSimul && ticked.length % 2 === 1 ? [w.oddOneOut(choices.setup.level)] : []),
  ]);

  async function pair() {
    if (isSending) return;
    [isSending, trouble] = [true, null];
    const [seated, isEveryone, from] = [ticked, ticked.length === free.length, router.path];
    const request = roundRequest(choices, start);
    rememberChoices(choices);
    try {
      const pupils = isEveryone ? null : seated;
      const { boards } = await wall.pair({ ...request, after: heard.round, pupils });
      ticks.forget(seated);
      if (router.path !== from) return;
      const first = boards.find((it) => !it.result && it.class?.simul === club.user?.id);
      if (request.pairing.by === 'simul' && first) leadTo(first.id);
      else if (isEveryone) router.go(wallPath(wall.id));
    } catch (error) {
      trouble = error;
    } finally {
      isSending = false;
    }
  }
</script>

<Panel title={w.newRound}>
  <div class="send">
    <button
      class="button primary"
      disabled={ticked.length === 0 || lacksPosition}
      aria-busy={isSending}
      onclick={pair}
    >
      {isSending ? kitWords().sending : w[isSimul ? 'beginSimul' : 'pair'](ticked.length)}
    </button>
    <p class="quiet">{lacksPosition ? w.needsPosition : summary.join(' · ')}</p>
  </div>
  <Trouble {trouble} />
  <div class="columns">
    <div class="terms"><RoundTerms id={wall.id} bind:choices bind:source bind:start /></div>
    <PupilTicks pupils={free} {ticks} />
  </div>
</Panel>

<style>
  .send {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 14px;
  }

  button {
    flex: 1 0 13rem;
    min-height: 48px;
  }

  p {
    flex: 99 1 14rem;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: 14px 32px;
  }

  .terms {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
</style>
