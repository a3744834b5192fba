package dev.heaplab.guest.classes;

import java.lang.classfile.Annotation;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.RuntimeVisibleAnnotationsAttribute;
import java.lang.constant.ConstantDesc;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.AccessFlag;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The fields and methods that one class declares, with its patch applied. Methods are read when first asked for. */
final class Members {
    private static final String ORIGINAL = "Original";

    private final Classes classes;
    private final GuestClass owner;
    private final ClassModel model;
    private final @Nullable ClassModel patch;
    private final Map<String, Optional<GuestMethod>> methods = new ConcurrentHashMap<>();
    private @Nullable List<GuestField> fields;

    Members(Classes classes, GuestClass owner, ClassModel model, @Nullable ClassModel patch) {
        this.classes = classes;
        this.owner = owner;
        this.model = model;
        this.patch = patch;
    }

    @Nullable
    GuestMethod method(String name, String descriptor) {
        String key = name.concat(descriptor);
        Optional<GuestMethod> known = methods.get(key);
        if (known == null) {
            // Reading needs this lock, and its holders look up methods, so it comes before the map's own.
            synchronized (classes) {
                known = methods.computeIfAbsent(key, _ -> Optional.ofNullable(read(name, descriptor)));
            }
        }
        return known.orElse(null);
    }

    synchronized List<GuestField> fields() {
        if (fields == null) {
            List<GuestField> all = new ArrayList<>();
            model.fields().forEach(field -> all.add(read(field)));
            for (FieldModel field : patch == null ? List.<FieldModel>of() : patch.fields()) {
                if (Patches.annotation(field, "Added") != null) {
                    all.add(read(field));
                }
            }
            fields = List.copyOf(all);
        }
        return fields;
    }

    private GuestField read(FieldModel field) {
        ConstantDesc constant = field.findAttribute(Attributes.constantValue())
                .map(value -> value.constant().constantValue())
                .orElse(null);
        String descriptor = classes.unalias(field.fieldType().stringValue());
        return new GuestField(
                owner,
                field.fieldName().stringValue(),
                descriptor,
                field.flags().flagsMask(),
                constant);
    }

    private @Nullable GuestMethod read(String name, String descriptor) {
        if (name.equals("invokeExact") && owner.name().equals("java/lang/invoke/MethodHandle")) {
            // Each signature is a method of its own, which reflection's accessors override.
            int flags = Modifier.PUBLIC | Modifier.ABSTRACT;
            return classes.addMethod(
                    owner, name, descriptor, flags, GuestMethod.Origin.HIDDEN, model.methods()::getFirst);
        }
        if (patch != null && name.endsWith(ORIGINAL) && find(patch, name, descriptor) != null) {
            String hidden = name.substring(0, name.length() - ORIGINAL.length());
            MethodModel kept = Objects.requireNonNull(find(model, hidden, descriptor), hidden);
            int flags = (kept.flags().flagsMask() & ~(Modifier.PUBLIC | Modifier.PROTECTED)) | Modifier.PRIVATE;
            return classes.addMethod(owner, hidden, descriptor, flags, GuestMethod.Origin.CLASS_FILE, () -> kept);
        }
        MethodModel original = find(model, name, descriptor);
        MethodModel replacement = patch == null ? null : find(patch, name, descriptor);
        if (replacement != null && !isAlias(replacement)) {
            int ofCode = Modifier.ABSTRACT | Modifier.NATIVE | Modifier.SYNCHRONIZED;
            int flags = replacement.flags().flagsMask();
            flags = original == null ? flags : (original.flags().flagsMask() & ~ofCode) | (flags & ofCode);
            return classes.addMethod(owner, name, descriptor, flags, GuestMethod.Origin.PATCH, () -> replacement);
        }
        if (original != null && Unsupported.featureOf(owner.name(), name, descriptor) != null) {
            int flags = original.flags().flagsMask() | Modifier.NATIVE;
            return classes.addMethod(owner, name, descriptor, flags, GuestMethod.Origin.CLASS_FILE, () -> original);
        }
        GuestMethod.Origin origin = owner.isHidden() || (original != null && isMarkedHidden(original))
                ? GuestMethod.Origin.HIDDEN
                : GuestMethod.Origin.CLASS_FILE;
        return original == null
                ? null
                : classes.addMethod(owner, name, descriptor, original.flags().flagsMask(), origin, () -> original);
    }

    /** The JDK keeps some frames out of stack traces, such as that of {@code Thread.runWith}. */
    private static boolean isMarkedHidden(MethodModel method) {
        for (RuntimeVisibleAnnotationsAttribute marks : method.findAttributes(Attributes.runtimeVisibleAnnotations())) {
            for (Annotation mark : marks.annotations()) {
                if (mark.className().equalsString("Ljdk/internal/vm/annotation/Hidden;")) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isAlias(MethodModel method) {
        return method.flags().has(AccessFlag.NATIVE)
                || (method.methodName().equalsString(ConstantDescs.INIT_NAME)
                        && Patches.annotation(method, "Added") == null);
    }

    private @Nullable MethodModel find(ClassModel in, String name, String descriptor) {
        for (MethodModel method : in.methods()) {
            if (method.methodName().equalsString(name)
                    && classes.unalias(method.methodType().stringValue()).equals(descriptor)) {
                return method;
            }
        }
        return null;
    }
}
