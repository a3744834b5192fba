package dev.heaplab.alloc.contract;

import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.MemoryProbe;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;
import dev.heaplab.verdict.Contract;
import dev.heaplab.verdict.FieldProbe;
import java.util.List;
import java.util.function.Consumer;

/** What a test tells the contract, and how the contract makes allocators from it. */
public abstract class ContractBase extends Contract {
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
        paths().forEach(path -> check(setting(path, poolBytes), () -> onPool(plugin(), path, poolBytes, check)));
    }

    /** Runs the actions under each path, and shrinks them if they fail. */
    final void sequence(long poolBytes, List<Action> actions) {
        paths().forEach(path -> sequence(path, poolBytes, actions));
    }

    final void sequence(PathPlugin path, long poolBytes, List<Action> actions) {
        check(
                setting(path, poolBytes),
                actions,
                Action::simpler,
                some -> onPool(plugin(), path, poolBytes, subject -> perform(subject, some)));
    }

    /** Runs a check on a copy of the plugin and the path whose own fields a {@link FieldProbe} sees. */
    final void onInstrumentedPool(PathPlugin path, long poolBytes, Consumer<Subject> check) {
        onPool(
                FieldProbe.instrument(AllocatorPlugin.class, plugin()),
                FieldProbe.instrument(PathPlugin.class, path),
                poolBytes,
                check);
    }

    final void onPool(AllocatorPlugin plugin, PathPlugin path, long poolBytes, Consumer<Subject> check) {
        try (Memory memory = Memory.reserve(PageSource.PAGE_BYTES + poolBytes)) {
            PageSource pages = new PageSource(memory);
            Subject subject = new Subject(plugin.create(pages, path, settings()), pages, new Shadow(pages));
            check.accept(subject);
            subject.verify();
        }
    }

    final String setting(PathPlugin path, long poolBytes) {
        String under = plugin().takesPath() ? " under " + path.name() : "";
        return "%s%s, in a pool of %d bytes".formatted(plugin().name(), under, poolBytes);
    }

    final void needsReuse() {
        skipUnless(plugin().reusesFreedBlocks(), "the allocator declares that it reuses no freed block");
    }

    /** For a subject with no live block and no cached one. */
    final void expectAllPagesBack(Subject subject) {
        long held = subject.pages().heldBytes();
        require(
                held == 0 || !plugin().returnsPages(),
                "freeing everything gives every page back",
                "%d bytes are held",
                held);
    }

    private void perform(Subject subject, List<Action> actions) {
        subject.memory().probe((access, address, bytes) -> {
            boolean reads = access == MemoryProbe.Access.READ || access == MemoryProbe.Access.ORDERED_READ;
            if (!reads && bytes > 0 && !subject.pages().holds(address, bytes)) {
                subject.memory().checkRange(address, bytes);
                require(false, "nothing is written outside its memory", "0x%x is in no held page", address);
            }
        });
        Sequence sequence = new Sequence(subject);
        sequence.journal.explain(() -> {
            actions.forEach(sequence::perform);
            subject.verify();
            sequence.finish();
            subject.allocator().verify();
            expectAllPagesBack(subject);
        });
    }
}
