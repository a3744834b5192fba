package dev.heaplab.micro;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.heaplab.memory.Memory;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The ways to reach off-heap memory on a stock JDK, timed on what a heap does most: an op bumps a pointer, writes a
 * header and two references, and later reads those. A fork uses one way, so the JIT inlines its three accessors.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(MemoryAccessBenchmark.NODES)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(3)
public class MemoryAccessBenchmark {
    static final int DEPTH = 13;
    static final int NODES = (2 << DEPTH) - 1;

    private static final int LEFT = 8;
    private static final int RIGHT = 12;
    private static final int NODE_BYTES = 16;
    private static final int BYTES = (NODES + 1) * NODE_BYTES;

    @Benchmark
    public int segmentConstant(SegmentConstant way) {
        return way.buildAndCount();
    }

    @Benchmark
    public int memoryConstant(MemoryConstant way) {
        return way.buildAndCount();
    }

    @Benchmark
    public int memoryInField(MemoryInField way) {
        return way.buildAndCount();
    }

    @Benchmark
    public int byteBufferInField(ByteBufferInField way) {
        return way.buildAndCount();
    }

    @Benchmark
    public int sharedSegmentInField(SharedSegmentInField way) {
        return way.buildAndCount();
    }

    /** A binary tree in bump-allocated memory. */
    public abstract static class Way {
        private int top;

        abstract int getInt(int address);

        abstract void putInt(int address, int value);

        abstract void putLong(int address, long value);

        final int buildAndCount() {
            top = NODE_BYTES;
            int nodes = count(build(DEPTH));
            if (nodes != NODES) {
                throw new IllegalStateException("the tree has " + nodes + " nodes");
            }
            return nodes;
        }

        private int build(int depth) {
            int left = depth == 0 ? 0 : build(depth - 1);
            int right = depth == 0 ? 0 : build(depth - 1);
            int node = top;
            top = node + NODE_BYTES;
            putLong(node, 1);
            putInt(node + LEFT, left);
            putInt(node + RIGHT, right);
            return node;
        }

        private int count(int node) {
            int left = getInt(node + LEFT);
            return left == 0 ? 1 : 1 + count(left) + count(getInt(node + RIGHT));
        }
    }

    public abstract static class SegmentWay extends Way {
        abstract MemorySegment segment();

        @Override
        final int getInt(int address) {
            return segment().get(JAVA_INT_UNALIGNED, address);
        }

        @Override
        final void putInt(int address, int value) {
            segment().set(JAVA_INT_UNALIGNED, address, value);
        }

        @Override
        final void putLong(int address, long value) {
            segment().set(JAVA_LONG_UNALIGNED, address, value);
        }
    }

    public abstract static class MemoryWay extends Way {
        abstract Memory memory();

        @Override
        final int getInt(int address) {
            return memory().getInt(address);
        }

        @Override
        final void putInt(int address, int value) {
            memory().putInt(address, value);
        }

        @Override
        final void putLong(int address, long value) {
            memory().putLong(address, value);
        }
    }

    @State(Scope.Benchmark)
    public static class SegmentConstant extends SegmentWay {
        private static final MemorySegment SEGMENT = Arena.global().allocate(BYTES, NODE_BYTES);

        @Override
        MemorySegment segment() {
            return SEGMENT;
        }
    }

    @State(Scope.Benchmark)
    public static class SharedSegmentInField extends SegmentWay {
        private final MemorySegment segment = Arena.ofShared().allocate(BYTES, NODE_BYTES);

        @Override
        MemorySegment segment() {
            return segment;
        }
    }

    @State(Scope.Benchmark)
    public static class MemoryConstant extends MemoryWay {
        private static final Memory MEMORY = Memory.reserve(BYTES);

        @Override
        Memory memory() {
            return MEMORY;
        }
    }

    @State(Scope.Benchmark)
    public static class MemoryInField extends MemoryWay {
        private final Memory memory = Memory.reserve(BYTES);

        @Override
        Memory memory() {
            return memory;
        }
    }

    @State(Scope.Benchmark)
    public static class ByteBufferInField extends Way {
        private final ByteBuffer buffer = ByteBuffer.allocateDirect(BYTES).order(ByteOrder.nativeOrder());

        @Override
        int getInt(int address) {
            return buffer.getInt(address);
        }

        @Override
        void putInt(int address, int value) {
            buffer.putInt(address, value);
        }

        @Override
        void putLong(int address, long value) {
            buffer.putLong(address, value);
        }
    }
}
