<script lang="ts">
  import type { ClassView } from '../api/types';
  let { code }: { code?: string } = $props();
</script>
