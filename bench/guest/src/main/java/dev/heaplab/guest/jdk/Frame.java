package dev.heaplab.guest.jdk;

import java.lang.invoke.MethodType;

/** A frame that a {@link StackWalker} gives. The host fills it in. */
@SuppressWarnings("NullAway")
final class Frame implements StackWalker.StackFrame {
    Class<?> owner;
    String descriptor;
    int bci;
    StackTraceElement element;
    boolean withClass;
    boolean withMethod;

    @Override
    public String getClassName() {
        return owner.getName();
    }

    @Override
    public Class<?> getDeclaringClass() {
        if (!withClass) {
            throw new UnsupportedOperationException("No access to RETAIN_CLASS_REFERENCE");
        }
        return owner;
    }

    @Override
    public StackTraceElement toStackTraceElement() {
        if (!withMethod) {
            throw new UnsupportedOperationException();
        }
        return element;
    }

    @Override
    public String getMethodName() {
        return toStackTraceElement().getMethodName();
    }

    @Override
    public MethodType getMethodType() {
        return MethodType.fromMethodDescriptorString(
                descriptor, getDeclaringClass().getClassLoader());
    }

    @Override
    public String getDescriptor() {
        return getMethodType().descriptorString();
    }

    @Override
    public int getByteCodeIndex() {
        return isNativeMethod() ? -1 : bci;
    }

    @Override
    public String getFileName() {
        return toStackTraceElement().getFileName();
    }

    @Override
    public int getLineNumber() {
        return toStackTraceElement().getLineNumber();
    }

    @Override
    public boolean isNativeMethod() {
        return toStackTraceElement().isNativeMethod();
    }

    @Override
    public String toString() {
        return withMethod ? element.toString() : getClassName() + " ";
    }
}
