package dev.heaplab.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.layout.classfile.ClassPath;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The values for hotspot8 and hotspot17 are those of real JVMs of these releases. */
class PresetsTest {
    private static final List<FieldSpec> BASE =
            List.of(Kind.LONG.field("id"), Kind.BYTE.field("tag"), Kind.REF.field("owner"));
    private static final List<FieldSpec> LEAF = List.of(
            Kind.REF.field("next"),
            Kind.SHORT.field("count"),
            Kind.DOUBLE.field("weight"),
            Kind.BOOLEAN.field("live"),
            Kind.REF.field("data"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hotspot8 field-style=0                      | 48 {12=owner, 16=id, 24=tag, 28=next, 32=data, 36=count, 38=live, 40=weight}
            hotspot8 field-style=0 compact-fields=false | 56 {12=owner, 16=id, 24=tag, 28=next, 32=data, 40=weight, 48=count, 50=live}
            hotspot8                                    | 48 {12=tag, 16=id, 24=owner, 28=count, 30=live, 32=weight, 40=next, 44=data}
            hotspot8 compact-fields=false               | 56 {16=id, 24=tag, 28=owner, 32=weight, 40=count, 42=live, 44=next, 48=data}
            hotspot8 field-style=2                      | 48 {12=tag, 16=id, 24=owner, 28=next, 32=data, 36=count, 38=live, 40=weight}
            hotspot8 field-style=2 compact-fields=false | 56 {16=id, 24=tag, 28=owner, 32=next, 36=data, 40=weight, 48=count, 50=live}
            hotspot17                                   | 48 {12=tag, 13=live, 14=count, 16=id, 24=owner, 28=next, 32=weight, 40=data}
            """)
    void eachStylePlacesASubclassAsItsJvmDoes(String name, String expected) {
        Layout layout = Layouts.of(name);

        assertThat(Layouts.describe(layout.extend(layout.extend(layout.emptyShape(), BASE), LEAF)))
                .isEqualTo(expected);
    }

    @Test
    void jdk8DoesNotJoinReferencesToThoseOfAWeakReference() throws IOException {
        Layout layout = Layouts.of("hotspot8 field-style=2");
        Shape shape = layout.extend(
                inJdk(WeakReference.class.getName(), layout), List.of(Kind.REF.field("value"), Kind.INT.field("hash")));

        assertThat(Layouts.describe(shape))
                .isEqualTo("40 {12=referent, 16=queue, 20=next, 24=discovered, 28=hash, 32=value}");
    }

    @Test
    void jdk8PadsLoneFieldsFirstAndKeepsAGroupInItsOrder() {
        Layout layout = Layouts.of("hotspot8");
        List<FieldSpec> fields = List.of(
                new FieldSpec("a", Kind.INT, 7),
                new FieldSpec("b", Kind.LONG, FieldSpec.OWN_GROUP),
                new FieldSpec("c", Kind.LONG, 7),
                Kind.BYTE.field("d"));

        assertThat(Layouts.describe(layout.extend(layout.emptyShape(), fields)))
                .isEqualTo("424 {12=d, 144=b, 280=a, 288=c}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hotspot8", "hotspot17"})
    void aContendedClassIsPaddedOnBothSides(String name) throws IOException {
        assertThat(Layouts.describe(inJdk("java.util.concurrent.atomic.Striped64$Cell", Layouts.of(name))))
                .isEqualTo("280 {144=value}");
    }

    @ParameterizedTest
    @CsvSource({
        "compact,                        8,  4, 12, 16, 11",
        "wide,                           16, 8, 20, 24, 11",
        "hotspot8,                       12, 4, 16, 16, 8",
        "hotspot8 compressed-oops=false, 16, 8, 24, 24, 8",
        "hotspot17,                      12, 4, 16, 16, 8"
    })
    void headersHaveTheirSizes(String name, int header, int reference, int intBase, int longBase, int hashShift) {
        Layout layout = Layouts.of(name);

        assertThat(layout.headerBytes()).isEqualTo(header);
        assertThat(layout.refBytes()).isEqualTo(reference);
        assertThat(layout.arrayBase(Kind.INT)).isEqualTo(intBase);
        assertThat(layout.arrayBase(Kind.LONG)).isEqualTo(longBase);
        assertThat(layout.mark().hashShift()).isEqualTo(hashShift);
    }

    @Test
    void lockingIsBiasedOnlyOnRequest() {
        assertThat(Layouts.of("hotspot8").mark().biasedLocking()).isFalse();
        assertThat(Layouts.of("hotspot8 biased-locking=true").mark().biasedLocking())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"compact", "wide", "hotspot8", "hotspot25"})
    void asManyFieldsAsAClassFileHoldsWasteNoMoreThanPadding(String name) {
        Layout layout = Layouts.of(name);
        Kind[] kinds = Kind.values();
        List<FieldSpec> fields = IntStream.range(0, 65_535)
                .mapToObj(index -> kinds[index % kinds.length].field("f" + index))
                .toList();
        int needed = layout.headerBytes()
                + fields.stream()
                        .mapToInt(field -> layout.widthBytes(field.kind()))
                        .sum();

        assertThat(layout.extend(layout.emptyShape(), fields).endOffset()).isBetween(needed, needed + 7);
    }

    private static Shape inJdk(String name, Layout layout) throws IOException {
        try (ClassPath jdk = new ClassPath(List.of())) {
            return jdk.hierarchy(name).shape(layout);
        }
    }
}
