<!-- One compact row: previous, the collection and chapter, and next. It also keeps the reader's place. -->
<script lang="ts">


  let props: { collection: string; record: string } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
