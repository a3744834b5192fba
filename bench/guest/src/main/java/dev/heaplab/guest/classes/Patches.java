package dev.heaplab.guest.classes;

import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationElement;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.classfile.attribute.RuntimeInvisibleAnnotationsAttribute;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds what stands in for parts of the JDK: patches, which run in the guest, and natives, which run in the host. They
 * are read as class files, and only when their JDK class is loaded, because reflection would slow every start.
 */
public final class Patches {
    /** Where the classes that run in the guest are. */
    public static final String PACKAGE = "dev/heaplab/guest/jdk/";

    private static final String NATIVES_PACKAGE = "dev/heaplab/guest/natives/";
    private static final String PATCH = "Patch";
    private static final String NATIVES = "Natives";

    private final Set<String> listed = new HashSet<>();
    private final Map<String, ClassModel> shared = new HashMap<>();
    private final Map<String, ClassModel> parsed = new ConcurrentHashMap<>();

    Patches() {
        for (String index : List.of(PACKAGE + "Index", NATIVES_PACKAGE + "Index")) {
            for (PoolEntry entry : parse(index).constantPool()) {
                if (entry instanceof ClassEntry type) {
                    listed.add(type.asInternalName());
                }
            }
        }
        for (PoolEntry entry : parse(NATIVES_PACKAGE + "Index$Shared").constantPool()) {
            if (entry instanceof ClassEntry type && type.asInternalName().endsWith(NATIVES)) {
                ClassModel natives = parse(type.asInternalName());
                for (String served : strings(annotation(natives, "Replaces"))) {
                    shared.put(served.replace('.', '/'), natives);
                }
            }
        }
    }

    @Nullable
    ClassModel patchOf(String className) {
        return find(PACKAGE, className, PATCH);
    }

    @Nullable
    ClassModel nativesOf(String className) {
        return shared.containsKey(className) ? shared.get(className) : find(NATIVES_PACKAGE, className, NATIVES);
    }

    /** A class name or descriptor, with each patch's name replaced by that of the class that it patches. */
    String unalias(String text) {
        int start = text.indexOf(PACKAGE);
        if (start < 0) {
            return text;
        }
        int end = text.indexOf(';', start) < 0 ? text.length() : text.indexOf(';', start);
        String name = text.substring(start, end);
        return text.substring(0, start)
                + (name.endsWith(PATCH) ? target(parse(name)) : name)
                + unalias(text.substring(end));
    }

    /** The annotation of this simple name. */
    static @Nullable Annotation annotation(AttributedElement element, String simpleName) {
        for (Annotation annotation : element.findAttribute(Attributes.runtimeInvisibleAnnotations())
                .map(RuntimeInvisibleAnnotationsAttribute::annotations)
                .orElse(List.of())) {
            if (annotation.className().stringValue().endsWith("/" + simpleName + ";")) {
                return annotation;
            }
        }
        return null;
    }

    /** The strings that an annotation holds, in order. */
    static List<String> strings(@Nullable Annotation annotation) {
        List<String> strings = new ArrayList<>();
        for (AnnotationElement element : annotation == null ? List.<AnnotationElement>of() : annotation.elements()) {
            for (AnnotationValue value : element.value() instanceof AnnotationValue.OfArray array
                    ? array.values()
                    : List.of(element.value())) {
                strings.add(((AnnotationValue.OfString) value).stringValue());
            }
        }
        return strings;
    }

    private @Nullable ClassModel find(String inPackage, String className, String suffix) {
        int simpleName = Math.max(className.lastIndexOf('/'), className.lastIndexOf('$')) + 1;
        String name = inPackage + className.substring(simpleName) + suffix;
        return listed.contains(name) && target(parse(name)).equals(className) ? parse(name) : null;
    }

    private static String target(ClassModel model) {
        return strings(annotation(model, "Replaces")).getFirst().replace('.', '/');
    }

    private ClassModel parse(String name) {
        return parsed.computeIfAbsent(name, _ -> Classes.FORMAT.parse(ClassPath.own(name)));
    }
}
