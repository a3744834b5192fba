package dev.heaplab.guest.classes;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.attribute.LineNumberInfo;
import java.lang.classfile.attribute.LineNumberTableAttribute;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.Modifier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A method of a guest class: the class file's, a patch's, or one that stands for a dynamic call site. */
public final class GuestMethod {
    /** Where the code comes from. */
    public enum Origin {
        CLASS_FILE,
        PATCH,
        /** Generated, and left out of stack traces. */
        HIDDEN
    }

    private final int id;
    private final GuestClass owner;
    private final String name;
    private final String descriptor;
    private final int flags;
    private final Origin origin;
    private final String arguments;
    private final Supplier<MethodModel> source;
    private final @Nullable HostMethod host;
    private @Nullable MethodModel model;

    GuestMethod(
            int id,
            GuestClass owner,
            String name,
            String descriptor,
            int flags,
            Origin origin,
            Supplier<MethodModel> source) {
        this.id = id;
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
        this.flags = flags;
        this.origin = origin;
        this.source = source;
        this.arguments = (isStatic() ? "" : "A") + Descriptors.parameters(descriptor);
        ClassModel natives = owner.natives();
        this.host = natives == null ? null : HostMethod.find(natives, this);
    }

    public int id() {
        return id;
    }

    public GuestClass owner() {
        return owner;
    }

    public String name() {
        return name;
    }

    public String descriptor() {
        return descriptor;
    }

    public int flags() {
        return flags;
    }

    public Origin origin() {
        return origin;
    }

    /** The sorts of the arguments, the receiver's first. */
    public String arguments() {
        return arguments;
    }

    public char result() {
        return Descriptors.result(descriptor);
    }

    /** What runs in place of the method's own code. */
    public @Nullable HostMethod host() {
        return host;
    }

    public boolean isStatic() {
        return Modifier.isStatic(flags);
    }

    public boolean isPrivate() {
        return Modifier.isPrivate(flags);
    }

    public boolean isAbstract() {
        return Modifier.isAbstract(flags);
    }

    public boolean isNative() {
        return Modifier.isNative(flags);
    }

    public boolean isSynchronized() {
        return Modifier.isSynchronized(flags);
    }

    public boolean isConstructor() {
        return name.equals(ConstantDescs.INIT_NAME);
    }

    /** Whether a call can reach another method, depending on its receiver. */
    public boolean isOverridable() {
        return !isStatic() && !isPrivate() && !isConstructor() && !Modifier.isFinal(flags | owner.flags());
    }

    /** The bytecode, of a method that is neither abstract nor native. */
    public synchronized CodeAttribute code() {
        if (model == null) {
            model = source.get();
        }
        return model.findAttribute(Attributes.code()).orElseThrow();
    }

    /** The source line of an instruction, or -1. */
    public int line(int bci) {
        LineNumberInfo nearest = null;
        if (origin == Origin.CLASS_FILE && host == null && !isNative()) {
            for (LineNumberTableAttribute table : code().findAttributes(Attributes.lineNumberTable())) {
                for (LineNumberInfo entry : table.lineNumbers()) {
                    if (entry.startPc() <= bci && (nearest == null || entry.startPc() >= nearest.startPc())) {
                        nearest = entry;
                    }
                }
            }
        }
        return nearest == null ? -1 : nearest.lineNumber();
    }

    /** What a program is told that it cannot have, if this is a native method with nothing behind it. */
    public String missingFeature() {
        String feature = owner.module() == null ? "JNI" : Unsupported.featureOf(owner.name(), name, descriptor);
        return feature == null ? "the native method " + signature() : feature + ", which " + this + " needs";
    }

    /** Such as {@code 'int a.B.size(long)'}. */
    public String signature() {
        return Descriptors.signature(toString(), descriptor);
    }

    @Override
    public String toString() {
        return owner + "." + name;
    }
}
