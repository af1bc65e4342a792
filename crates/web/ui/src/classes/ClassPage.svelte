<script lang="ts">
  import type { ClassView } from '../api/types';
  let { id, tab }: { id: string; tab?: string } = $props();
</script>
