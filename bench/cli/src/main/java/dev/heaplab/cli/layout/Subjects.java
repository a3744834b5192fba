package dev.heaplab.cli.layout;

import dev.heaplab.cli.layout.Region.Role;
import dev.heaplab.layout.Kind;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.PlacedField;
import dev.heaplab.layout.Shape;
import dev.heaplab.layout.classfile.ClassPath;
import dev.heaplab.layout.classfile.Hierarchy;
import dev.heaplab.layout.classfile.InstanceField;
import dev.heaplab.load.JavaProgram;
import dev.heaplab.memory.Alignment;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the class or array that the user named. */
public final class Subjects {
    private static final Pattern ARRAY = Pattern.compile("([^\\[\\]]+)\\[(\\d{0,10})]((?:\\[]){0,254})");

    /** Something whose objects can be mapped in any layout. */
    public interface Subject {
        ObjectMap map(LayoutChoice choice);
    }

    private Subjects() {}

    public static Subject find(String text, String classPath) throws IOException {
        List<Path> entries = JavaProgram.parseClassPath(classPath);
        if (text.endsWith(".class")) {
            return new Instance(ClassPath.hierarchy(Path.of(text), entries));
        }
        if (text.endsWith(".java") || text.endsWith(".jar")) {
            throw new ConfigurationException(
                    text + " is not a class. Name a compiled class, and its folder or jar with -cp.");
        }
        try (ClassPath path = new ClassPath(entries)) {
            return text.contains("[") ? array(text, path) : new Instance(path.hierarchy(text));
        }
    }

    private static Array array(String text, ClassPath path) throws IOException {
        Matcher array = ARRAY.matcher(text);
        if (!array.matches() || Long.parseLong("0" + array.group(2)) > Integer.MAX_VALUE) {
            throw new ConfigurationException(
                    "'%s' is not an array. Write int[], int[][] or, with a length up to %d, int[10]."
                            .formatted(text, Integer.MAX_VALUE));
        }
        Optional<Kind> primitive = Arrays.stream(Kind.values())
                .filter(kind -> kind != Kind.REF && kind.toString().equals(array.group(1)))
                .findFirst();
        String base = primitive.isPresent() ? array.group(1) : path.resolve(array.group(1));
        int length = Integer.parseInt("0" + array.group(2));
        String inner = array.group(3);
        Kind element = inner.isEmpty() ? primitive.orElse(Kind.REF) : Kind.REF;
        return new Array(base + "[" + length + "]" + inner, base + inner, element, length);
    }

    private record Instance(Hierarchy type) implements Subject {
        @Override
        public ObjectMap map(LayoutChoice choice) {
            Shape shape = type.shape(choice.layout());
            List<Region> fields = new ArrayList<>();
            for (InstanceField field : type.fields()) {
                PlacedField placed = shape.fields().get(fields.size());
                Role role = field.injected() ? Role.INJECTED_FIELD : Role.FIELD;
                int width = choice.layout().widthBytes(placed.kind());
                fields.add(new Region(role, placed.name(), placed.offset(), width, field.type(), field.owner()));
            }
            return new ObjectMap(type.name(), choice, fields, shape.sizeBytes());
        }
    }

    private record Array(String name, String elementType, Kind element, int length) implements Subject {
        @Override
        public ObjectMap map(LayoutChoice choice) {
            Layout layout = choice.layout();
            Region lengthField = new Region(Role.HEADER, Region.ARRAY_LENGTH, layout.headerBytes(), Integer.BYTES);
            long bytes = (long) length * layout.widthBytes(element);
            Region elements = new Region(Role.ELEMENTS, "elements", layout.arrayBase(element), bytes, elementType, "");
            return new ObjectMap(
                    name,
                    choice,
                    List.of(lengthField, elements),
                    Alignment.up(elements.end(), Layout.OBJECT_ALIGNMENT));
        }
    }
}
