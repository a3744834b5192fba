package dev.heaplab.layout.classfile;

import dev.heaplab.layout.Declaration.Contention;
import dev.heaplab.layout.FieldSpec;
import dev.heaplab.layout.Kind;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.reflect.AccessFlag;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What one class file says about its objects. */
record ClassFields(
        String name,
        Optional<String> superclass,
        int majorVersion,
        boolean isInterface,
        boolean isAbstract,
        Contention contention,
        List<InstanceField> fields) {
    private static final int MAX_FILE_BYTES = 64 << 20;
    private static final Set<String> CONTENDED =
            Set.of("Ljdk/internal/vm/annotation/Contended;", "Lsun/misc/Contended;");

    /** @param origin where the file is, for messages */
    static ClassFields read(InputStream file, String origin, boolean inJdk) throws IOException {
        byte[] bytes = file.readNBytes(MAX_FILE_BYTES + 1);
        if (bytes.length > MAX_FILE_BYTES) {
            throw new ConfigurationException(origin + " is larger than 64 MiB, the limit for a class file.");
        }
        try {
            return of(ClassFile.of().parse(bytes), inJdk);
        } catch (RuntimeException e) { // The parser reports damage with exceptions of several kinds.
            throw new ConfigurationException(
                    "%s is damaged, or no class file of Java 25 or earlier: %s".formatted(origin, e.getMessage()), e);
        }
    }

    private static ClassFields of(ClassModel model, boolean inJdk) {
        String name = sourceName(model.thisClass().asSymbol());
        // HotSpot honours @Contended only in the JDK, and only the JDK can define a class in java.*.
        boolean trusted = inJdk || name.startsWith("java.");
        return new ClassFields(
                name,
                model.superclass().map(entry -> sourceName(entry.asSymbol())),
                model.majorVersion(),
                model.flags().has(AccessFlag.INTERFACE),
                model.flags().has(AccessFlag.ABSTRACT),
                trusted ? contentionOf(model) : Contention.NONE,
                model.fields().stream()
                        .filter(field -> !field.flags().has(AccessFlag.STATIC))
                        .map(field -> field(name, field, trusted))
                        .toList());
    }

    private static InstanceField field(String owner, FieldModel field, boolean trusted) {
        ClassDesc type = field.fieldTypeSymbol();
        int group = trusted
                ? contended(field).map(ClassFields::group).orElse(FieldSpec.UNCONTENDED)
                : FieldSpec.UNCONTENDED;
        return new InstanceField(
                owner, sourceName(type), new FieldSpec(field.fieldName().stringValue(), kind(type), group), false);
    }

    private static Contention contentionOf(ClassModel model) {
        if (contended(model).isPresent()) {
            return Contention.TYPE;
        }
        return model.fields().stream()
                        .anyMatch(field -> field.flags().has(AccessFlag.STATIC)
                                && contended(field).isPresent())
                ? Contention.STATIC_FIELD
                : Contention.NONE;
    }

    private static Optional<Annotation> contended(AttributedElement element) {
        return element.findAttribute(Attributes.runtimeVisibleAnnotations()).stream()
                .flatMap(attribute -> attribute.annotations().stream())
                .filter(annotation -> CONTENDED.contains(annotation.className().stringValue()))
                .findFirst();
    }

    /** HotSpot numbers a group by its name's place in the constant pool. */
    private static int group(Annotation contended) {
        return contended.elements().size() == 1
                        && contended.elements().getFirst().value() instanceof AnnotationValue.OfString tag
                        && !tag.stringValue().isEmpty()
                ? tag.constant().index()
                : FieldSpec.OWN_GROUP;
    }

    private static Kind kind(ClassDesc type) {
        return switch (TypeKind.from(type)) {
            case BOOLEAN -> Kind.BOOLEAN;
            case BYTE -> Kind.BYTE;
            case SHORT -> Kind.SHORT;
            case CHAR -> Kind.CHAR;
            case INT -> Kind.INT;
            case FLOAT -> Kind.FLOAT;
            case LONG -> Kind.LONG;
            case DOUBLE -> Kind.DOUBLE;
            case REFERENCE -> Kind.REF;
            case VOID -> throw new IllegalArgumentException("a field has the type void");
        };
    }

    private static String sourceName(ClassDesc type) {
        if (type.isArray()) {
            return sourceName(type.componentType()) + "[]";
        }
        return type.packageName().isEmpty() ? type.displayName() : type.packageName() + "." + type.displayName();
    }
}
