package dev.heaplab.blocks.peer;

import dev.heaplab.alloc.Counters;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Team;
import dev.heaplab.blocks.AllocatorPeer;
import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Subject;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.util.concurrent.FastThreadLocalThread;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One of Netty's pools of direct buffers, on the threads for which it keeps caches. */
abstract class NettyPeer implements AllocatorPeer {
    private static final List<String> FLAGS = List.of(
            "-Dio.netty.leakDetection.level=disabled",
            "-Dio.netty.noUnsafe=false",
            "-Dio.netty.tryReflectionSetAccessible=true",
            "--add-opens=java.base/java.nio=ALL-UNNAMED",
            "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
            "-Dio.netty.buffer.checkAccessible=false",
            "-Dio.netty.buffer.checkBounds=false",
            "-Dio.netty.jfr.enabled=false",
            "-Dio.netty.recycler.ratio=0",
            "-Dio.netty.recycler.maxCapacityPerThread=131072",
            "-Dio.netty.allocator.lowMemory=false",
            "-Dio.netty.allocator.smallCacheSize=4096",
            "-Dio.netty.allocator.normalCacheSize=256",
            "-Dio.netty.allocator.cacheTrimInterval=100000000",
            "-XX:MaxDirectMemorySize=16g");

    abstract ByteBufAllocator allocator();

    @Override
    public final List<String> jvmFlags(Configuration planned, List<String> ours) {
        return Stream.concat(ours.stream(), FLAGS.stream()).toList();
    }

    /** Netty takes its chunks from glibc. */
    @Override
    public final Map<String, String> environment() {
        return Map.of("GLIBC_TUNABLES", Glibc.KEEP_HUGE_PAGES);
    }

    @Override
    public final Subject open(int slots) {
        ByteBufAllocator allocator = allocator();
        var addresses = new long[slots];
        var buffers = new ByteBuf[slots];
        return new Subject() {
            @Override
            public Blocks attach(Counters counters) {
                return new NettyBlocks(allocator, addresses, buffers);
            }

            @Override
            public Object table() {
                return List.of(addresses, buffers);
            }

            @Override
            public Team team(int size) {
                return new Team(size, FastThreadLocalThread::new);
            }
        };
    }
}
