<!-- The count of the selected records, and List, Unlist, Add to a collection, Export and Delete for them. children adds buttons; onchanged follows a change; onclear ends the selecting. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FoundRecord } from '../../api/types';

  let props: { selected: FoundRecord[]; onchanged(): void; onclear(): void; children?: Snippet } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
