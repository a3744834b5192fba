package dev.heaplab.alloc.contract;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.function.Consumer;

/** What a test tells the contract, and how the contract makes allocators from it. */
public abstract class ContractBase {
    ContractBase() {}

    /** The plugin under test. */
    protected abstract AllocatorPlugin plugin();

    /** Override to check other values of its parameters, or parts that are not installed. */
    protected Settings settings() {
        return Settings.defaults();
    }

    /** Each property runs under each of these: by default all paths, or any one if the plugin takes none. */
    protected List<PathPlugin> paths() {
        List<PathPlugin> all = settings().plugins().all(PathPlugin.class);
        return plugin().takesPath() ? all : all.subList(0, 1);
    }

    /** Runs a check under each path, on a fresh allocator with this many bytes of pages, which it then verifies. */
    protected final void withPool(long poolBytes, Consumer<Subject> check) {
        paths().forEach(path -> withPool(path, poolBytes, check));
    }

    final void withPool(PathPlugin path, long poolBytes, Consumer<Subject> check) {
        try (Memory memory = Memory.reserve(PageSource.PAGE_BYTES + poolBytes)) {
            PageSource pages = new PageSource(memory);
            Subject subject = new Subject(plugin().create(pages, path, settings()), pages, new Shadow(pages));
            check.accept(subject);
            subject.verify();
        } catch (AssertionError | RuntimeException e) {
            String under = plugin().takesPath() ? " under " + path.name() : "";
            String cause = e instanceof AssertionError ? e.getMessage() : e.toString();
            throw new AssertionError("%s%s, in %d bytes: %s".formatted(plugin().name(), under, poolBytes, cause), e);
        }
    }

    /** For a subject with no live block and no cached one. */
    final void expectAllPagesBack(Subject subject) {
        long held = subject.pages().heldBytes();
        Expect.that(
                held == 0 || !plugin().returnsPages(),
                "freeing everything gives every page back, but %d bytes are held",
                held);
    }
}
