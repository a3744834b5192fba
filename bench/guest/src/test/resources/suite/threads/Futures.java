// Stages that complete on the common pool.
import static suite.Crowd.litter;
import static suite.Show.attempt;
import static suite.Show.show;

void main() throws Exception {
    List<CompletableFuture<Integer>> parts = IntStream.range(0, 10)
            .mapToObj(index -> CompletableFuture.supplyAsync(() -> {
                        litter(300);
                        return "x".repeat(index);
                    })
                    .thenApplyAsync(String::length)
                    .thenCompose(length -> CompletableFuture.supplyAsync(() -> length * length)))
            .toList();
    CompletableFuture.allOf(parts.toArray(CompletableFuture[]::new)).get();
    show(parts.stream().reduce((left, right) -> left.thenCombine(right, Integer::sum)).orElseThrow().join());
    show(CompletableFuture.<String>supplyAsync(() -> {
                throw new IllegalStateException("failed");
            })
            .exceptionally(Throwable::toString)
            .join());
    attempt(() -> new CompletableFuture<>().orTimeout(1, TimeUnit.MILLISECONDS).join());
}
