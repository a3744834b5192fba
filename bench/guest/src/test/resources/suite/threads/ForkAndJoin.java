// A tree is built and summed by tasks that steal from each other.
import static suite.Crowd.litter;
import static suite.Show.show;

record Tree(Tree left, Tree right, int value) {
    int sum() {
        return value + (left == null ? 0 : left.sum() + right.sum());
    }
}

static class Build extends RecursiveTask<Tree> {
    final int depth;

    Build(int depth) {
        this.depth = depth;
    }

    @Override
    protected Tree compute() {
        if (depth == 0) {
            litter(4);
            return new Tree(null, null, 1);
        }
        ForkJoinTask<Tree> left = new Build(depth - 1).fork();
        Tree right = new Build(depth - 1).compute();
        return new Tree(left.join(), right, depth);
    }
}

void main() {
    try (ForkJoinPool pool = new ForkJoinPool(3)) {
        show(pool.invoke(new Build(10)).sum());
        try {
            pool.submit(() -> List.of().getFirst()).join();
        } catch (NoSuchElementException e) {
            show(e.getClass());
        }
    }
}
