<script lang="ts">
  import type { ClassView } from "../api/types";
  let { id }: { id: string } = $props();
</script>
