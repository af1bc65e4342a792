<script lang="ts">
  import type { ClassView } from "../api/types";
  let { id, number }: { id: string; number?: string } = $props();
</script>
