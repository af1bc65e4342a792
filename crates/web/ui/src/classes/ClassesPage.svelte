<!-- A person's classes, and the way to make or join another. -->
<script lang="ts">
  import Identified from '../account/Identified.svelte';
  import Page from '../kit/Page.svelte';
  import { words } from '../shell/words';
  import ClassOverview from './ClassOverview.svelte';
</script>

<Identified>
  <Page width="72rem">
    <h1>{words().titles.classes}</h1>
    <ClassOverview />
  </Page>
</Identified>
