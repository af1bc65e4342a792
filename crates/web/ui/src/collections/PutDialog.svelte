<!-- A dialog that puts records into one of your collections, or into a new one, and a chapter of it. -->
<script lang="ts">


  let props: { records: string[]; onclose(): void } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
