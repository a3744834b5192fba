package dev.heaplab.layout.classfile;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.heaplab.layout.Layouts;
import dev.heaplab.layout.TestClasses;
import dev.heaplab.plugin.ConfigurationException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassPathTest {
    private static final String OBJECT = "java.lang.Object";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "java.util.HashMap.Node, java.util.HashMap$Node",
        "java/util/HashMap$Node, java.util.HashMap$Node",
        "String, java.lang.String",
        "Thread.State, java.lang.Thread$State",
        "java.sql.Date, java.sql.Date"
    })
    void aClassIsFoundAsUsersSpellIt(String spelling, String name) throws IOException {
        assertThat(read(spelling).name()).isEqualTo(name);
    }

    @Test
    void aFileFindsSuperclassesBesideItAndInJars() throws IOException {
        Path jar = folder.resolve("a library #1.jar");
        try (FileSystem inJar = FileSystems.newFileSystem(jar, Map.of("create", true))) {
            TestClasses.write(inJar.getPath("/"), "lib.Root", OBJECT, type -> type.withField("a", CD_int, 0));
        }
        TestClasses.write(folder, "app.Base", "lib.Root", type -> type.withField("b", CD_int, 0));
        Path file = TestClasses.write(folder, "app.deep.Leaf", "app.Base", type -> type.withField("c", CD_long, 0));

        assertThat(Layouts.describe(ClassPath.hierarchy(file, List.of(jar)).shape(Layouts.of("compact"))))
                .isEqualTo("24 {8=a, 12=b, 16=c}");
    }

    @Test
    void anotherJdksLibraryGoesFirstAndHasItsOwnInjectedFields() throws IOException {
        TestClasses.write(folder, "java.lang.String", OBJECT, type -> type.withField("old", CD_int, 0));
        assertThat(read("String").fields())
                .extracting(field -> field.spec().name())
                .contains("coder", "flags");

        TestClasses.write(folder, OBJECT, OBJECT, _ -> {});
        assertThat(read("String").fields())
                .extracting(field -> field.spec().name())
                .containsExactly("old");

        TestClasses.write(folder, "java.lang.String", OBJECT, type -> type.withVersion(ClassFile.JAVA_21_VERSION, 0));
        assertRefused("String", "is from JDK 21");
    }

    @Test
    void whatHasNoObjectsOrCannotBeLinkedIsRefusedWithTheCause() throws IOException {
        TestClasses.write(folder, "app.Orphan", "lib.Gone", _ -> {});
        TestClasses.write(folder, "app.Egg", "app.Hen", _ -> {});
        TestClasses.write(folder, "app.Hen", "app.Egg", _ -> {});
        Files.copy(TestClasses.write(folder, "app.Odd", "java.util.List", _ -> {}), folder.resolve("Odd.class"));

        assertRefused("app.Absent", "The class app.Absent is not in the JDK or in " + folder);
        assertRefused("", "is not in the JDK");
        assertRefused("app.Orphan", "The superclass lib.Gone of app.Orphan is not in");
        assertRefused("app.Egg", "is its own superclass");
        assertRefused("app.Odd", "The superclass java.util.List of app.Odd is an interface");
        assertRefused("Odd", "Odd.class holds app.Odd");
        assertRefused("java.util.List", "java.util.List is an interface");
    }

    @Test
    void aDamagedJarIsNotPassedOver() throws IOException {
        Path jar = Files.writeString(folder.resolve("broken.jar"), "not a jar");

        assertThatThrownBy(() -> new ClassPath(List.of(jar)).close())
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("broken.jar on the class path is neither");
    }

    @Test
    void damageToAClassFileIsHarmlessOrNamed() throws IOException {
        byte[] sound;
        try (InputStream file = Object.class.getResourceAsStream("/java/util/concurrent/atomic/Striped64$Cell.class")) {
            sound = file.readAllBytes();
        }
        for (int length = 0; length < sound.length; length++) {
            assertThat(failure(Arrays.copyOf(sound, length)))
                    .isInstanceOf(ConfigurationException.class)
                    .hasMessageContaining("Cell.class is damaged");
        }
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            byte[] damaged = sound.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            Throwable failure = failure(damaged);
            if (failure != null) {
                assertThat(failure).isInstanceOf(ConfigurationException.class);
            }
        }
    }

    private static Throwable failure(byte[] file) {
        return catchThrowable(() -> ClassFields.read(new ByteArrayInputStream(file), "Cell.class", false));
    }

    private void assertRefused(String name, String reason) {
        assertThatThrownBy(() -> read(name))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining(reason);
    }

    private Hierarchy read(String name) throws IOException {
        try (ClassPath path = new ClassPath(List.of(folder))) {
            return path.hierarchy(name);
        }
    }
}
