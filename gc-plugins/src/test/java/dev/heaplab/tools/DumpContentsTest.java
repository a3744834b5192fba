package dev.heaplab.tools;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.contract.Action;
import dev.heaplab.contract.Script;
import dev.heaplab.contract.ShadowHeap;
import dev.heaplab.contract.ShadowObject;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.HeapReference;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.layout.Kind;
import dev.heaplab.model.Access;
import dev.heaplab.tools.RandomGraph.Shadow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.netbeans.lib.profiler.heap.FieldValue;
import org.netbeans.lib.profiler.heap.GCRoot;
import org.netbeans.lib.profiler.heap.HeapFactory;
import org.netbeans.lib.profiler.heap.Instance;
import org.netbeans.lib.profiler.heap.ObjectArrayInstance;
import org.netbeans.lib.profiler.heap.ObjectFieldValue;
import org.netbeans.lib.profiler.heap.PrimitiveArrayInstance;

/** What the NetBeans profiler's library, which VisualVM is built on, reads in our dumps. */
class DumpContentsTest {
    @TempDir
    Path folder;

    /** Values are text, with {@code @} and its address for a reference. */
    private record Seen(String type, Map<String, String> values) {}

    @ParameterizedTest
    @ValueSource(strings = {"compact", "wide", "hotspot8", "hotspot17", "hotspot25", "hotspot25-compact"})
    void aDumpHasExactlyTheShadowModelsObjectsValuesAndRoots(String layout) throws IOException {
        for (int seed = 0; seed < 4; seed++) {
            HeapConfig config = new HeapConfig()
                    .collector(seed < 2 ? "semispace" : "mark-sweep")
                    .layout(layout)
                    .access(seed % 2 == 0 ? Access.DIRECT : Access.HANDLE);
            try (Heap heap = config.maxBytes(8 << 20).create();
                    Mutator mutator = heap.attach()) {
                RandomGraph graph = new RandomGraph(heap, mutator, 31L * layout.hashCode() + seed);
                HeapDump dump = HeapDump.write(heap, mutator, folder);

                assertThat(dump.bytes()).isEqualTo(Files.size(dump.file()));
                assertThat(objects(dump))
                        .isEqualTo(graph.reachable().stream()
                                .collect(toMap(shadow -> shadow.address, DumpContentsTest::describe)));
                assertThat(roots(dump))
                        .isEqualTo(graph.roots.keySet().stream()
                                .collect(toMap(shadow -> shadow.address, graph.roots::get)));
                assertThat(heap.inspect(mutator, Histogram::of).rows().stream()
                                .collect(toMap(Histogram.Row::type, Histogram.Row::instances)))
                        .isEqualTo(graph.reachable().stream().collect(groupingBy(shadow -> shadow.type, counting())));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"parnew, compact, DIRECT", "mark-compact, wide, HANDLE"})
    void aDumpAfterTheContractsRandomActionsHasItsObjectsAndValues(String collector, String layout, Access access) {
        HeapConfig config = new HeapConfig().collector(collector).layout(layout).access(access);
        ShadowHeap.check(config.maxBytes(16 << 20), actor -> {
            Script.run(
                    actor,
                    Action.random(new SplittableRandom(layout.hashCode()))
                            .limit(200)
                            .toList());
            Heap heap = actor.shadow().heap();
            List<ShadowObject> shadows = actor.audit();
            Map<Long, Seen> expected =
                    shadows.stream().collect(toMap(each -> heap.addressOf(each.ref()), each -> describe(heap, each)));
            try {
                assertThat(objects(HeapDump.write(heap, actor.mutator(), folder)))
                        .isEqualTo(expected);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Test
    void objectsSpanManySegmentsAndAnArrayTooLongForARecordIsCut() throws IOException {
        try (Heap heap = new HeapConfig().maxBytes(16 << 20).create();
                Mutator mutator = heap.attach()) {
            ArrayType longs = heap.arrayType(Kind.LONG);
            ArrayType refs = heap.arrayType(Kind.REF);
            long frame = heap.pushFrame(mutator, 2);
            heap.setSlot(frame, 0, longs.allocate(mutator, 70_000));
            heap.setSlot(frame, 1, refs.allocate(mutator, 70_000));
            for (int index = 0; index < 70_000; index++) {
                longs.setLong(heap.getSlot(frame, 0), index, index * 0x1_0000_0001L);
                if (index < 20_000) {
                    int element = longs.allocate(mutator, index % 5);
                    refs.setRef(mutator, heap.getSlot(frame, 1), index, element);
                }
            }
            HeapDump dump = heap.inspect(mutator, walk -> {
                try {
                    return HeapDump.writeFile(walk, folder.resolve("cut.hprof"), 8 * 50_000 + 25);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });

            Map<Long, Seen> objects = objects(dump);
            assertThat(dump.truncatedArrays()).isEqualTo(2);
            assertThat(objects.values())
                    .filteredOn(seen -> seen.type().endsWith("[]"))
                    .hasSize(20_002);
            assertThat(objects.get(heap.addressOf(heap.getSlot(frame, 1))).values())
                    .hasSize(50_000);
            assertThat(objects.get(heap.addressOf(heap.getSlot(frame, 0))).values())
                    .isEqualTo(IntStream.range(0, 50_000)
                            .boxed()
                            .collect(toMap(String::valueOf, index -> String.valueOf(index * 0x1_0000_0001L))));
        }
    }

    @Test
    void aHeapsOwnObjectClassIsTheRootClassAndAWeakReferentIsNoRoot() throws IOException {
        try (Heap heap = new HeapConfig().maxBytes(1 << 20).create();
                Mutator mutator = heap.attach()) {
            assertThat(objects(HeapDump.write(heap, mutator, folder)).values())
                    .containsExactly(new Seen("dev.heaplab.Placeholder", Map.of()));
            ObjectType object = heap.defineType("java.lang.Object");
            heap.defineType("Orphan");
            heap.newReference(HeapReference.Strength.WEAK, object.allocate(mutator), null);
            HeapDump dump = HeapDump.write(heap, mutator, folder);

            assertThat(objects(dump).values()).containsExactly(new Seen("java.lang.Object", Map.of()));
            assertThat(roots(dump)).isEmpty();
            var read = HeapFactory.createHeap(dump.file().toFile());
            assertThat(read.getJavaClassByName("Orphan").getSuperClass().getInstancesCount())
                    .isEqualTo(1);
        }
    }

    @Test
    void theHistogramPutsTheMostBytesFirst() {
        try (Heap heap = new HeapConfig().maxBytes(1 << 20).create();
                Mutator mutator = heap.attach()) {
            ObjectType point = heap.defineType("Point", Kind.INT.field("x"), Kind.INT.field("y"));
            heap.pushRef(mutator, point.allocate(mutator));
            heap.pushRef(mutator, point.allocate(mutator));
            heap.pushRef(mutator, heap.arrayType(Kind.BYTE).allocate(mutator, 100));
            point.allocate(mutator);

            assertThat(heap.inspect(mutator, Histogram::of)).hasToString("""
                     num     #instances         #bytes  class name
                    ----------------------------------------------
                       1:             1            112  byte[]
                       2:             2             32  Point
                    Total             3            144
                    """);
        }
    }

    private static Seen describe(Shadow shadow) {
        Map<String, String> values = new HashMap<>();
        shadow.values.forEach((name, value) ->
                values.put(name, value instanceof Shadow target ? "@" + target.address : String.valueOf(value)));
        return new Seen(shadow.type.name(), values);
    }

    private static Seen describe(Heap heap, ShadowObject shadow) {
        Map<String, String> values = new HashMap<>();
        List<Field> fields = shadow.type() instanceof ObjectType type ? type.fields() : List.of();
        for (int index = 0; index < shadow.size(); index++) {
            Object value;
            if (shadow.kind(index) == Kind.REF) {
                ShadowObject target = shadow.target(index);
                value = target == null ? null : "@" + heap.addressOf(target.ref());
            } else {
                value = RandomGraph.box(shadow.kind(index), shadow.value(index));
            }
            values.put(
                    fields.isEmpty()
                            ? Integer.toString(index)
                            : fields.get(index).toString(),
                    String.valueOf(value));
        }
        return new Seen(shadow.type().name(), values);
    }

    private static Map<Long, String> roots(HeapDump dump) throws IOException {
        Map<Long, String> roots = new HashMap<>();
        for (Object each : HeapFactory.createHeap(dump.file().toFile()).getGCRoots()) {
            GCRoot root = (GCRoot) each;
            roots.put(root.getInstance().getInstanceId(), root.getKind());
        }
        return roots;
    }

    private static Map<Long, Seen> objects(HeapDump dump) throws IOException {
        Map<Long, Seen> objects = new HashMap<>();
        Iterator<?> instances = HeapFactory.createHeap(dump.file().toFile()).getAllInstancesIterator();
        instances.forEachRemaining(each -> {
            Instance instance = (Instance) each;
            Seen seen = new Seen(instance.getJavaClass().getName(), values(instance));
            assertThat(objects.put(instance.getInstanceId(), seen)).isNull();
        });
        return objects;
    }

    private static Map<String, String> values(Instance instance) {
        Map<String, String> values = new HashMap<>();
        List<?> elements = switch (instance) {
            case PrimitiveArrayInstance array -> array.getValues();
            case ObjectArrayInstance array -> array.getValues();
            default -> List.of();
        };
        for (int index = 0; index < elements.size(); index++) {
            values.put(Integer.toString(index), text(elements.get(index)));
        }
        for (Object each : instance.getFieldValues()) {
            FieldValue value = (FieldValue) each;
            values.put(
                    value.getField().getDeclaringClass().getName() + "."
                            + value.getField().getName(),
                    text(value instanceof ObjectFieldValue reference ? reference.getInstance() : value.getValue()));
        }
        return values;
    }

    private static String text(Object value) {
        return value instanceof Instance target ? "@" + target.getInstanceId() : String.valueOf(value);
    }
}
