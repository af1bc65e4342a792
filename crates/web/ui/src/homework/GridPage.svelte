<script lang="ts">
  import type { ClassView } from "../api/types";
  let { homework }: { homework: string } = $props();
</script>
