package dev.heaplab.blocks.peer;

import dev.heaplab.blocks.AllocatorPeer;
import dev.heaplab.blocks.Subject;
import dev.heaplab.plugin.ConfigurationException;
import java.util.List;
import java.util.Optional;

/** A C allocator in a shared library. */
abstract class NativePeer implements AllocatorPeer {
    /** Room for the initial-exec thread-local data of a library that is loaded late. jemalloc's needs it. */
    static final String STATIC_TLS = "glibc.rtld.optional_static_tls=16384";

    private final List<String> fileNames;
    private final String howToGet;

    NativePeer(List<String> fileNames, String howToGet) {
        this.fileNames = fileNames;
        this.howToGet = howToGet;
    }

    abstract MallocBlocks handle(long[] addresses);

    @Override
    public final String label() {
        return "via FFM";
    }

    @Override
    public final List<String> yardsticks() {
        return List.of(new EmptyDowncall().name(), new HarnessAlone().name());
    }

    @Override
    public final Optional<String> missing() {
        return NativeLibrary.find(fileNames).isPresent()
                ? Optional.empty()
                : Optional.of(howToGet + ", or put " + fileNames.getFirst() + " on LD_LIBRARY_PATH");
    }

    @Override
    public final Subject open(int slots) {
        load(); // Fails with its own message here, and not later inside a class initialiser.
        return new TableSubject(slots, this::handle);
    }

    final NativeLibrary load() {
        return new NativeLibrary(NativeLibrary.find(fileNames)
                .orElseThrow(() -> new ConfigurationException(name() + " is not installed: " + howToGet + ".")));
    }
}
