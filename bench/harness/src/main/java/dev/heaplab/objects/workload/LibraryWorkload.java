package dev.heaplab.objects.workload;

import static dev.heaplab.plugin.Sizes.KIB;

import dev.heaplab.objects.ObjectWorkload;
import dev.heaplab.objects.library.Documents;
import dev.heaplab.objects.library.JsonOrders;
import dev.heaplab.objects.library.Ledgers;
import dev.heaplab.objects.library.WikiPages;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Real code: a library at work on documents that it keeps in memory. */
public abstract class LibraryWorkload extends ObjectWorkload<Documents.Size> {
    private static final int AMPLE_HEAP_FACTOR = 5;

    private final Parameter<Integer> documents;
    private final Parameter<Integer> edits;
    private final long documentBytes;

    private LibraryWorkload(
            String name,
            String description,
            BiFunction<Documents.Size, Share, Program> program,
            Documents.Size usual,
            long documentBytes) {
        super(name, description, program);
        this.documents = Parameter.count("documents", usual.documents(), 1, 10_000_000, "kept in memory");
        this.edits = Parameter.count("edits", usual.edits(), 1, Integer.MAX_VALUE, "in an iteration");
        this.documentBytes = documentBytes;
    }

    public static final class MinimalJson extends LibraryWorkload {
        public MinimalJson() {
            super(
                    "minimal-json",
                    "the minimal-json library parses, changes and writes orders",
                    JsonOrders::new,
                    new Documents.Size(2500, 5000),
                    12 * KIB);
        }
    }

    public static final class Commonmark extends LibraryWorkload {
        public Commonmark() {
            super(
                    "commonmark",
                    "the commonmark library parses Markdown pages and renders them as HTML",
                    WikiPages::new,
                    new Documents.Size(1500, 700),
                    20 * KIB);
        }
    }

    public static final class Pcollections extends LibraryWorkload {
        public Pcollections() {
            super(
                    "pcollections",
                    "the PCollections library keeps versions of ledgers in persistent collections",
                    Ledgers::new,
                    new Documents.Size(400, 6000),
                    80 * KIB);
        }
    }

    @Override
    public final List<Parameter<?>> parameters() {
        return List.of(documents, edits);
    }

    @Override
    protected final Documents.Size size(Settings settings, int threads) {
        return new Documents.Size(settings.get(documents), settings.get(edits));
    }

    @Override
    protected final Map<String, String> shortestIteration() {
        return Map.of(edits.name(), "1");
    }

    @Override
    protected final long ampleHeapBytes(Documents.Size size) {
        return AMPLE_HEAP_FACTOR * documentBytes * size.documents();
    }
}
