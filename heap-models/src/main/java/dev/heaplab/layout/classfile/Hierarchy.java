package dev.heaplab.layout.classfile;

import dev.heaplab.layout.Declaration;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A class and its superclasses.
 *
 * @param classes {@code java.lang.Object} first
 * @param fields all of theirs, in the order of {@link Shape#fields()}
 */
public record Hierarchy(List<Declaration> classes, List<InstanceField> fields) {
    public Hierarchy {
        classes = List.copyOf(classes);
        fields = List.copyOf(fields);
    }

    static Hierarchy of(List<ClassFields> rootFirst) {
        List<Declaration> classes = new ArrayList<>();
        List<InstanceField> fields = new ArrayList<>();
        for (ClassFields type : rootFirst) {
            List<InstanceField> own = Stream.concat(
                            type.fields().stream(), InjectedFields.of(type, rootFirst.subList(0, classes.size())))
                    .toList();
            classes.add(new Declaration(
                    type.name(), own.stream().map(InstanceField::spec).toList(), type.contention()));
            fields.addAll(own);
        }
        return new Hierarchy(classes, fields);
    }

    public String name() {
        return classes.getLast().name();
    }

    public Shape shape(Layout layout) {
        Shape shape = layout.emptyShape();
        for (Declaration type : classes) {
            shape = layout.extend(shape, type);
        }
        return shape;
    }
}
