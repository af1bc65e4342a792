<!-- All the club's classes, and the way to the projector. -->
<script lang="ts">
  import ClassOverview from '../classes/ClassOverview.svelte';
  import Panel from '../kit/Panel.svelte';
  import JoinCode from './JoinCode.svelte';
  import { words } from './words';

  const w = $derived(words().projector);
</script>

<ClassOverview>
  <Panel title={w.title} help={w.help}>
    <div class="join"><JoinCode /></div>
    <a class="button" href="/admin/projector">{w.open}</a>
  </Panel>
</ClassOverview>

<style>
  .join {
    --code-size: 150px;
  }
</style>
