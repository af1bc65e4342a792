<!-- For an admin who is alone in the club: how others get in, and what to set up for them. -->
<script lang="ts">
  import { CLASSES_PATH } from '../classes/paths';
  import Panel from '../kit/Panel.svelte';
  import { NEW_PATH } from '../tournaments/paths';
  import JoinCode from './JoinCode.svelte';
  import { words } from './words';

  const w = $derived(words().firstSteps);
</script>

<Panel title={w.title} help={w.help}>
  <div class="join"><JoinCode /></div>
  <div class="buttons">
    <a class="button" href={CLASSES_PATH}>{w.makeClass}</a>
    <a class="button" href={NEW_PATH}>{w.holdTournament}</a>
  </div>
</Panel>

<style>
  .join {
    --code-size: 150px;
  }

  .buttons {
    justify-content: center;
  }
</style>
