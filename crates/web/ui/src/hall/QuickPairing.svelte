<!-- Asks for a few terms, and seats us with whoever wants the same. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { post } from '../api/http';
  import type { GameKind } from '../api/types';
  import { ruleWords } from '../games/naming';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import RatedSwitch from '../new-game/RatedSwitch.svelte';
  import { namesOf } from '../new-game/setup';
  import { words as newGameWords } from '../new-game/words';
  import { tablePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import { CLOCKS, lastTerms, pairingRequest, rememberTerms, RULES_TO_PAIR } from './pairing';
  import { words } from './words';

  let { game, onclose }: { game: GameKind; onclose(): void } = $props();
  const remembered = lastTerms();
  let terms = $state({ ...remembered });
  let asking = $state(false);
  let trouble = $state.raw<unknown>(null);
  const bar = $derived(club.user?.member ? null : 'guest');

  async function pair() {
    asking = true;
    rememberTerms(terms, remembered);
    try {
      await club.ensureUser();
      const request = pairingRequest(game, { ...terms, rated: terms.rated && !bar });
      router.go(tablePath((await post('/app/hall/pairing', { body: request })).id));
    } catch (error) {
      trouble = error;
      asking = false;
    }
  }
</script>

<Dialog title="{gameWords().games[game]} · {words().quick}" narrow {onclose}>
  <p class="quiet">{words().quickHelp}</p>
  {#if RULES_TO_PAIR[game].length > 0}
    <Choice
      legend={newGameWords().rule}
      options={RULES_TO_PAIR[game]}
      label={(rule) => ruleWords(game, rule).name}
      value={terms.gomokuRule}
      onchange={(rule) => (terms.gomokuRule = rule)}
    />
  {/if}
  <Choice
    legend={newGameWords().clock}
    options={namesOf(CLOCKS)}
    label={(clock) => newGameWords().clocks[clock]}
    value={terms.clock}
    onchange={(clock) => (terms.clock = clock)}
  />
  <RatedSwitch {bar} bind:rated={terms.rated} />
  <Trouble {trouble} />
  {#snippet footer()}
    <button class="button primary" data-first-focus disabled={asking} onclick={pair}>
      {asking ? newGameWords().starting : words().find}
    </button>
  {/snippet}
</Dialog>
