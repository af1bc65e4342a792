<script lang="ts">
  import type { ClassView } from "../api/types";
  let { view }: { view: ClassView } = $props();
</script>
