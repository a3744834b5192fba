package dev.heaplab.guest.jdk;

/** What a class knows of itself without reflection. */
@Replaces("java.lang.Class")
@SuppressWarnings({"NullAway", "unused", "DoNotCallSuggester"})
final class ClassPatch {
    /** The number of the type that this stands for. */
    @Added
    int classId;

    Object[] enumConstants;

    Object[] getEnumConstantsShared() {
        if (enumConstants == null && self().isEnum()) {
            enumConstants = Vm.enumValues(self());
        }
        return enumConstants;
    }

    Class<?>[] getInterfaces(boolean cloneArray) {
        return getInterfaces0();
    }

    native Class<?>[] getInterfaces0();

    String getSimpleName() {
        return getSimpleName0();
    }

    native String getSimpleName0();

    static Class<?> forName(String name) throws ClassNotFoundException {
        Class<?> found = Vm.findClass(name, true);
        Vm.initialize(found);
        return found;
    }

    static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        Class<?> found = Vm.findClass(name, loader != null);
        if (initialize) {
            Vm.initialize(found);
        }
        return found;
    }

    FieldPatch getDeclaredField(String name) throws NoSuchFieldException {
        int modifiers = Vm.fieldModifiers(self(), name);
        if (modifiers < 0) {
            throw new NoSuchFieldException(name);
        }
        return new FieldPatch(self(), name, Vm.fieldType(self(), name), modifiers);
    }

    ClassLoader getClassLoader() {
        if (Vm.isOfProgram(self())) {
            throw Vm.unsupported("java.lang.Class.getClassLoader");
        }
        return null;
    }

    native String resolveName(String name);

    java.io.InputStream getResourceAsStream(String name) {
        byte[] content =
                Vm.isOfProgram(self()) ? Vm.resource(resolveName(name)) : Vm.baseResource("/" + resolveName(name));
        return content == null ? null : new java.io.ByteArrayInputStream(content);
    }

    Module getModule() {
        throw Vm.unsupported("java.lang.Class.getModule");
    }

    private Class<?> self() {
        return (Class<?>) (Object) this;
    }
}
