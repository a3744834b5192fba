package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Crew;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.jctools.queues.varhandle.MpmcVarHandleArrayQueue;

/** Follows the pattern of Lever and Boreham's xmalloc-test. The queue is full when timing starts and when it ends, so
 * that the peak of live bytes is the same whichever side is faster. A single thread takes both roles in turn. */
public final class ProducerConsumer extends AllocatorWorkload {
    private static final Parameter<Integer> PRODUCERS =
            Parameter.count("producers", 0, 0, 512, "the threads that allocate; 0 takes them from --threads");
    private static final Parameter<Integer> CONSUMERS =
            Parameter.count("consumers", 0, 0, 512, "the threads that free; 0 takes them from --threads");
    private static final Parameter<Double> REMOTE =
            Parameter.real("remote", 1, 0, 1, "the share of a batch that a consumer frees, not its producer");
    private static final Parameter<Integer> BATCH =
            Parameter.count("batch", 4096, 1, Layout.MAX_SLOTS, "the blocks in a batch");
    private static final Parameter<Integer> QUEUE =
            Parameter.count("queue", 16, 1, 65_536, "the most batches that are live at once");
    private static final Parameter<Integer> ROUNDS =
            Parameter.count("rounds", 256, 1, Integer.MAX_VALUE, "the batches that all producers make together");
    private static final Parameter<Long> SIZE = Parameter.size("size", 64, 1, Sizes.GIB, "the size of a block");

    @Override
    public String description() {
        return "Producers pass batches of blocks through a bounded queue to consumers: remote frees, blow-up.";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(PRODUCERS, CONSUMERS, REMOTE, BATCH, QUEUE, ROUNDS, SIZE);
    }

    /** Whichever role is not given has the remaining threads, and at least one. */
    @Override
    protected int threads(int requested, Settings settings) {
        int producers = settings.get(PRODUCERS);
        int consumers = settings.get(CONSUMERS);
        return producers > 0 && consumers > 0 ? producers + consumers : Math.max(requested, producers + consumers + 1);
    }

    @Override
    protected Pattern pattern(int threads, long seed, Settings settings) {
        int producers = settings.get(PRODUCERS);
        int consumers = settings.get(CONSUMERS);
        if (producers == 0) {
            producers = consumers > 0 ? threads - consumers : Math.ceilDiv(threads, 2);
        }
        return new Pipeline(producers, settings);
    }

    private static final class Pipeline implements Pattern {
        private final int producers;
        private final int rounds;
        private final long size;
        /** A run of slots for each batch. */
        private final Layout batches;
        /** The blocks at the start of a batch that its producer frees. */
        private final int local;

        private final Queue<Integer> empty;
        private final Queue<Integer> full;
        private final AtomicLong produced = new AtomicLong();
        private final AtomicLong consumed = new AtomicLong();

        Pipeline(int producers, Settings settings) {
            this.producers = producers;
            this.rounds = settings.get(ROUNDS);
            this.size = settings.get(SIZE);
            this.batches = new Layout(settings.get(QUEUE), settings.get(BATCH));
            this.local = (int) Math.round(batches.slotsEach() * (1 - settings.get(REMOTE)));
            this.empty = new MpmcVarHandleArrayQueue<>(batches.runs() + 1);
            this.full = new MpmcVarHandleArrayQueue<>(batches.runs() + 1);
        }

        @Override
        public int slots() {
            return batches.slots();
        }

        @Override
        public void prepare(Crew crew) {
            produced.set(0);
            consumed.set(0);
            full.clear();
            empty.clear();
            for (int batch = 0; batch < batches.runs(); batch++) {
                empty.add(batches.first(batch));
            }
            crew.each((thread, blocks) -> {
                for (int batch = thread; thread < producers && batch < batches.runs(); batch += producers) {
                    produce(crew, blocks);
                }
                return 0;
            });
        }

        @Override
        public long iterate(Crew crew) {
            crew.each((thread, blocks) -> {
                if (crew.threads() == 1) {
                    for (int round = 0; round < rounds; round++) {
                        consume(crew, blocks);
                        produce(crew, blocks);
                    }
                } else if (thread < producers) {
                    while (produced.getAndIncrement() < rounds) {
                        produce(crew, blocks);
                    }
                } else {
                    while (consumed.getAndIncrement() < rounds) {
                        consume(crew, blocks);
                    }
                }
                return 0;
            });
            return 2L * rounds * batches.slotsEach();
        }

        private void produce(Crew crew, Blocks blocks) {
            Integer batch = take(crew, empty);
            Runs.allocate(blocks, batch, batches.slotsEach(), size);
            Runs.free(blocks, batch, local);
            full.add(batch);
        }

        private void consume(Crew crew, Blocks blocks) {
            Integer batch = take(crew, full);
            Runs.free(blocks, batch + local, batches.slotsEach() - local);
            empty.add(batch);
        }

        private static Integer take(Crew crew, Queue<Integer> queue) {
            crew.checkpoint();
            for (long step = 0; ; step++) {
                Integer batch = queue.poll();
                if (batch != null) {
                    return batch;
                }
                crew.pause(step);
            }
        }
    }
}
