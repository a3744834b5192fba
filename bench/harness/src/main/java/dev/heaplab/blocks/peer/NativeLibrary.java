package dev.heaplab.blocks.peer;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A shared library whose functions are proved to be its own: {@code dlsym} would also search its dependencies. */
@SuppressWarnings("restricted")
final class NativeLibrary {
    private static final Linker LINKER = Linker.nativeLinker();
    private static final SymbolLookup SYSTEM = LINKER.defaultLookup();
    private static final MethodHandle DLADDR =
            LINKER.downcallHandle(SYSTEM.findOrThrow("dladdr"), FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS));

    /** {@code Dl_info}, whose first member is the file's name. */
    private static final MemoryLayout DL_INFO = MemoryLayout.sequenceLayout(4, ADDRESS);

    private final Path file;
    private final SymbolLookup symbols;

    /** Loads a library for the life of the process. It does not replace the JVM's own {@code malloc}. */
    NativeLibrary(Path file) {
        this.file = file;
        try {
            this.symbols = SymbolLookup.libraryLookup(file, Arena.global());
        } catch (IllegalArgumentException e) {
            throw new ConfigurationException(
                    "Cannot load %s. It may need GLIBC_TUNABLES=%s.".formatted(file, NativePeer.STATIC_TLS), e);
        }
    }

    /** The C library of this process. */
    static Path libc() {
        return fileOf(SYSTEM.findOrThrow("labs"));
    }

    /** Looks for one of these files, without loading it, in {@code LD_LIBRARY_PATH} and the system's usual places. */
    static Optional<Path> find(List<String> fileNames) {
        Stream<Path> chosen = Arrays.stream(
                        System.getenv().getOrDefault("LD_LIBRARY_PATH", "").split(":"))
                .filter(folder -> !folder.isEmpty())
                .map(Path::of);
        Stream<Path> usual =
                Stream.of(Path.of("/usr/local/lib"), Path.of("/usr/local/lib64"), libc().resolveSibling(""));
        return Stream.concat(chosen, usual)
                .flatMap(folder -> fileNames.stream().map(folder::resolve))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** A critical downcall to a function whose arguments and result are all pointers or sizes. */
    MethodHandle function(String name, int arguments) {
        return downcall(name, FunctionDescriptor.of(JAVA_LONG, words(arguments)));
    }

    /** As {@link #function}, with no result. */
    MethodHandle procedure(String name, int arguments) {
        return downcall(name, FunctionDescriptor.ofVoid(words(arguments)));
    }

    private MethodHandle downcall(String name, FunctionDescriptor descriptor) {
        MemorySegment symbol = symbols.find(name)
                .filter(found -> isThisFile(fileOf(found)))
                .orElseThrow(() -> new ConfigurationException(file + " does not define " + name + " itself."));
        return LINKER.downcallHandle(symbol, descriptor, Linker.Option.critical(false));
    }

    private boolean isThisFile(Path other) {
        try {
            return Files.isSameFile(file, other);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static MemoryLayout[] words(int count) {
        return Collections.nCopies(count, JAVA_LONG).toArray(MemoryLayout[]::new);
    }

    private static Path fileOf(MemorySegment symbol) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = arena.allocate(DL_INFO);
            if ((int) DLADDR.invokeExact(symbol, info) == 0) {
                throw new IllegalStateException("no library holds " + symbol);
            }
            return Path.of(info.get(ADDRESS, 0).reinterpret(Long.MAX_VALUE).getString(0));
        } catch (Throwable e) {
            throw new LinkageError("dladdr", e);
        }
    }
}
