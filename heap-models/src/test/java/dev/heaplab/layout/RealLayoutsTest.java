package dev.heaplab.layout;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.layout.classfile.ClassPath;
import dev.heaplab.layout.classfile.Hierarchy;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jol.datamodel.Model64;
import org.openjdk.jol.info.ClassData;
import org.openjdk.jol.info.ClassLayout;
import org.openjdk.jol.info.FieldData;
import org.openjdk.jol.layouters.HotSpotLayouter;

/** Our layouts against a child JVM's and JOL's, for the JDK's classes and for generated hierarchies. */
class RealLayoutsTest {
    @TempDir
    static Path folder;

    private static final List<Hierarchy> CLASSES = new ArrayList<>();

    @BeforeAll
    static void readClasses() throws IOException {
        List<String> names = TestClasses.inJdk("java/lang", "java/util", "jdk/internal/event", "jdk/internal/vm");
        assertThat(names).hasSizeGreaterThan(2000).contains("java.lang.Thread", "java.util.concurrent.Exchanger$Slot");
        names.addAll(TestClasses.generate(folder.resolve("application"), "generated", 600, 0.2, 1));
        // The JVM honours @Contended on the boot class path, as we do in java.*.
        names.addAll(TestClasses.generate(folder.resolve("boot"), "java.generated", 2000, 0.3, 12));
        Files.write(folder.resolve("names"), names);
        try (ClassPath path = new ClassPath(List.of(folder.resolve("application"), folder.resolve("boot")))) {
            for (String name : names) {
                CLASSES.add(path.hierarchy(name));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"hotspot25, -XX:-UseCompactObjectHeaders", "hotspot25-compact, -XX:+UseCompactObjectHeaders"})
    void offsetsSizesAndHeadersEqualAChildJvms(String name, String option) throws Exception {
        Layout layout = Layouts.of(name);
        Map<String, String> real = probe(option);

        assertThat(differences(CLASSES, type -> Layouts.describe(type.shape(layout)), type -> real.get(type.name())))
                .isEmpty();
        for (Kind element : Kind.values()) {
            assertThat(real)
                    .containsEntry(element + "[]", layout.arrayBase(element) + "+" + layout.widthBytes(element));
        }
        assertThat(real)
                .containsEntry("hash-shift", Integer.toString(layout.mark().hashShift()));
    }

    @ParameterizedTest
    @CsvSource({"hotspot8, 8, true", "hotspot8 compressed-oops=false, 8, false", "hotspot17, 17, true"})
    void offsetsAndSizesEqualJolsModel(String name, int jdk, boolean compressed) {
        HotSpotLayouter jol = new HotSpotLayouter(new Model64(compressed, compressed), jdk);
        Layout layout = Layouts.of(name);
        // JOL leaves @Contended out for JDK 17, and for JDK 8 gets right only the uses that the JDK makes of it.
        List<Hierarchy> modelled = CLASSES.stream()
                .filter(type -> !type.shape(layout).contended()
                        || (jdk == 8 && !type.name().startsWith("java.generated")))
                .toList();
        // It also reverses the narrow fields in JDK 8's gap before a long, so there the width stands for the name.
        Function<PlacedField, String> label =
                field -> jdk == 8 && compressed && field.offset() % 8 >= 4 && layout.widthBytes(field.kind()) < 4
                        ? layout.widthBytes(field.kind()) + " bytes"
                        : field.name();

        assertThat(modelled.size()).isGreaterThan(3000);
        assertThat(differences(
                        modelled,
                        type -> Layouts.describe(type.shape(layout), label),
                        type -> Layouts.describe(shape(jol.layout(forJol(type))), label)))
                .isEmpty();
    }

    private static List<String> differences(
            List<Hierarchy> types, Function<Hierarchy, String> ours, Function<Hierarchy, String> theirs) {
        List<String> differences = new ArrayList<>();
        for (Hierarchy type : types) {
            String found = ours.apply(type);
            String expected = theirs.apply(type);
            if (!found.equals(expected)) {
                differences.add("%n%s%n  ours   %s%n  theirs %s".formatted(type.name(), found, expected));
            }
        }
        return differences;
    }

    private static Map<String, String> probe(String option) throws Exception {
        Path answers = folder.resolve("answers");
        Path log = folder.resolve("log");
        Path probe = Path.of(JvmProbe.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<String> command = new ArrayList<>(JvmProbe.OPTIONS);
        command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(option, "-Xbootclasspath/a:" + folder.resolve("boot")));
        command.addAll(List.of("-cp", probe + File.pathSeparator + folder.resolve("application")));
        command.addAll(List.of(JvmProbe.class.getName(), folder.resolve("names").toString(), answers.toString()));
        Process child = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();

        assertThat(child.waitFor()).as(Files.readString(log)).isZero();
        try (Stream<String> lines = Files.lines(answers)) {
            return lines.map(line -> line.split(" ", 2)).collect(toMap(pair -> pair[0], pair -> pair[1]));
        }
    }

    private static ClassData forJol(Hierarchy type) {
        ClassData data = null;
        for (Declaration declared : type.classes()) {
            ClassData parent = data;
            data = new ClassData(declared.name());
            data.addSuperClass(declared.name());
            if (declared.isPadded()) {
                markContended(data);
            }
            for (FieldSpec field : declared.fields()) {
                String fieldType = field.kind() == Kind.REF
                        ? "java.lang.Object"
                        : field.kind().toString();
                data.addField(FieldData.create(
                        declared.name(),
                        field.name(),
                        fieldType,
                        field.contendedGroup() != FieldSpec.UNCONTENDED,
                        field.contendedGroup() > 0 ? "g" + field.contendedGroup() : ""));
            }
            if (parent != null) {
                data.addSuperClassData(parent);
                data.merge(parent);
            }
        }
        return data;
    }

    /** JOL sets this only for a class that it has loaded. */
    private static void markContended(ClassData data) {
        try {
            Field flag = ClassData.class.getDeclaredField("isContended");
            flag.setAccessible(true);
            flag.set(data, true);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("JOL has changed", e);
        }
    }

    private static Shape shape(ClassLayout layout) {
        List<PlacedField> fields = layout.fields().stream()
                .map(field -> new PlacedField(field.name(), kind(field.typeClass()), (int) field.offset()))
                .toList();
        return new Shape(fields, (int) layout.instanceSize());
    }

    private static Kind kind(String type) {
        return type.equals("java.lang.Object") ? Kind.REF : Kind.valueOf(type.toUpperCase(Locale.ROOT));
    }
}
