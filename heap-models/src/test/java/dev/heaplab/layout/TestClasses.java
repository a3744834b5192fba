package dev.heaplab.layout;

import java.io.IOException;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationElement;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.attribute.RuntimeVisibleAnnotationsAttribute;
import java.lang.constant.ClassDesc;
import java.lang.reflect.AccessFlag;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Class files to lay out: the JDK's, and generated ones. */
public final class TestClasses {
    private static final List<String> DESCRIPTORS =
            List.of("Z", "B", "S", "C", "I", "F", "J", "D", "Ljava/lang/Object;", "Ljava/lang/String;", "[I");
    private static final List<String> GROUPS = List.of("", "a", "b");

    private TestClasses() {}

    /** The classes, without the interfaces, below these folders of {@code java.base}. */
    static List<String> inJdk(String... folders) throws IOException {
        Path base = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");
        List<String> names = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> tree = Files.walk(base.resolve(folder))) {
                for (Path file :
                        tree.filter(path -> path.toString().endsWith(".class")).toList()) {
                    var model = ClassFile.of().parse(file);
                    if (!model.flags().has(AccessFlag.INTERFACE)) {
                        names.add(model.thisClass().asInternalName().replace('/', '.'));
                    }
                }
            }
        }
        return names;
    }

    /** Writes a seeded forest of classes, of which about {@code contendedShare} use {@code @Contended}. */
    static List<String> generate(Path root, String packageName, int count, double contendedShare, long seed)
            throws IOException {
        Random random = new Random(seed);
        List<String> names = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            String parent = index == 0 || random.nextInt(4) == 0
                    ? "java.lang.Object"
                    : names.get(index - 1 - random.nextInt(Math.min(index, 3)));
            boolean contends = random.nextDouble() < contendedShare;
            names.add(packageName + ".C" + index);
            write(root, names.getLast(), parent, type -> addRandomFields(type, random, contends));
        }
        return names;
    }

    public static Path write(Path root, String name, String parent, Consumer<ClassBuilder> body) throws IOException {
        Path file = root.resolve(name.replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        return Files.write(file, ClassFile.of().build(ClassDesc.of(name), type -> {
            type.withVersion(ClassFile.JAVA_8_VERSION, 0).withSuperclass(ClassDesc.of(parent));
            body.accept(type);
        }));
    }

    private static void addRandomFields(ClassBuilder type, Random random, boolean contends) {
        if (contends && random.nextInt(3) == 0) {
            type.with(contended(""));
        }
        for (int left = random.nextInt(random.nextInt(5) == 0 ? 16 : 5); left > 0; left--) {
            ClassDesc fieldType = ClassDesc.ofDescriptor(DESCRIPTORS.get(random.nextInt(DESCRIPTORS.size())));
            type.withField("f" + left, fieldType, field -> {
                field.withFlags(random.nextInt(8) == 0 ? ClassFile.ACC_STATIC : 0);
                if (contends && random.nextBoolean()) {
                    field.with(contended(GROUPS.get(random.nextInt(GROUPS.size()))));
                }
            });
        }
    }

    /** Under its names in JDK 8 and since. */
    private static RuntimeVisibleAnnotationsAttribute contended(String group) {
        return RuntimeVisibleAnnotationsAttribute.of(
                Stream.of("sun.misc.Contended", "jdk.internal.vm.annotation.Contended")
                        .map(name -> Annotation.of(ClassDesc.of(name), AnnotationElement.ofString("value", group)))
                        .toList());
    }
}
