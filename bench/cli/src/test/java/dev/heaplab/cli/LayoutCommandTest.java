package dev.heaplab.cli;

import static java.lang.constant.ConstantDescs.CD_int;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutCommandTest {
    private record Printed(int status, String out, String err) {}

    @TempDir
    Path folder;

    @Test
    void oneLayoutReadsInAddressOrder() {
        assertThat(layout("String", "--layout", "hotspot25").out()).isEqualToNormalizingWhitespace("""
                java.lang.String: offset +size, in bytes
                                                         hotspot25
                (mark word)                                   0 +8
                (type pointer)                                8 +4
                String.hash                     int          12 +4
                String.coder                    byte         16 +1
                String.hashIsZero               boolean      17 +1
                String.flags (added by the VM)  byte         18 +1
                (gap)                                        19 +1
                String.value                    byte[]       20 +4
                header 12  data 11  unused 1  size 24
                """);
    }

    @Test
    void layoutsStandSideBySide() {
        assertThat(layout("long[3]", "--layout", "compact,hotspot8", "-XX:-UseCompressedOops")
                        .out())
                .isEqualToNormalizingWhitespace("""
                long[3]: offset +size, in bytes
                                                compact  hotspot8
                hotspot8.compressed-oops                    false
                (mark word)                        0 +8      0 +8
                (type pointer)                        -      8 +8
                (array length)                     8 +4     16 +4
                (elements)                long   16 +24    24 +24
                (gap)                             12 +4     20 +4
                header 12 20  data 24 24  unused 4 4  size 40 48
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Object                                                      | 8
            Long --layout hotspot8                                      | 24
            java.util.Date --layout HotSpot8                            | 24
            java.util.Date --layout hotspot8 -XX:-CompactFields         | 32
            java.util.Date --layout hotspot8 -XX:-CompactFields -XX:FieldsAllocationStyle=0 | 24
            byte[5]                                                     | 24
            byte[5][] --layout wide                                     | 64
            java.util.List[]                                            | 16
            long[2147483647]                                            | 17179869192
            """)
    void jsonGivesTheSize(String arguments, String size) throws IOException {
        assertThat(JSON.std
                        .mapFrom(layout((arguments + " --json").split(" ", -1)).out())
                        .get("size"))
                .hasToString(size);
    }

    @Test
    void aListOfValuesGivesALayoutForEach() throws IOException {
        String out = layout("Long", "--layout", "wide,hotspot8", "--set", "hotspot8.field-style=0,2", "--json")
                .out();

        assertThat(JSON.std.listFrom(out))
                .extracting("parameters")
                .containsExactly(Map.of(), Map.of("hotspot8.field-style", "0"), Map.of("hotspot8.field-style", "2"));
    }

    @Test
    void aWildcardStandsForAFoldersJars() throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve("app.jar")))) {
            jar.putNextEntry(new JarEntry("Point.class"));
            jar.write(point("java.lang.Object", "x"));
        }

        assertThat(layout("Point", "-cp", folder + "/*").out()).containsPattern("Point\\.x +int +8 \\+4");
    }

    @Test
    void namesFromAClassFileStayText() throws IOException {
        String name = "größe\u001b]0\n\u202e\"";
        Path file = Files.write(folder.resolve("Point.class"), point("java.lang.Object", name));

        assertThat(layout(file.toString()).out()).contains("Point.größe\\u001b]0\\u000a\\u202e\"");
        String json = layout(file.toString(), "--json").out();
        assertThat(json).isASCII();
        assertThat((List<?>) JSON.std.mapFrom(json).get("fields"))
                .extracting("name", "offset")
                .containsExactly(tuple(name, 8));

        Files.write(file, point("Ba\u001bse", "x"));
        assertThat(layout(file.toString()).err()).contains("The superclass Ba\\u001bse of Point is not in");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            app.Absent -cp no-such-folder        | no-such-folder (which does not exist)
            Absent[]                             | The class Absent is not in
            Absent.class                         | There is no file Absent.class
            Main.java                            | Name a compiled class
            Runnable                             | is an interface
            int[-1]                              | is not an array
            int[2147483648]                      | is not an array
            Long --layout hotspot9               | hotspot8
            Long -XX:-UseCompressedOops          | -XX:-UseCompressedOops needs --layout hotspot8
            Long --set hotspot8.field-styl=1     | hotspot8.field-style
            Long -Xmx1g                          | -Xmx1g does not change a layout
            Long --layout hotspot8 -XX:FieldsAllocationStyle=3 | from 0 to 2
            """)
    void badInputIsNamedWithStatus2(String arguments, String message) {
        Printed printed = layout(arguments.split(" ", -1));

        assertThat(printed.status()).isEqualTo(2);
        assertThat(printed.err()).contains(message).hasLineCount(1);
        assertThat(printed.out()).isEmpty();
    }

    private static byte[] point(String parent, String field) {
        return ClassFile.of()
                .build(
                        ClassDesc.of("Point"),
                        type -> type.withSuperclass(ClassDesc.of(parent)).withField(field, CD_int, 0));
    }

    private static Printed layout(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Heaplab.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(
                        Stream.concat(Stream.of("layout"), Stream.of(arguments)).toArray(String[]::new));
        return new Printed(status, out.toString(), err.toString());
    }
}
