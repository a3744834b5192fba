package dev.heaplab.guest.natives;

import java.util.List;

/** Lists each class of natives. The loader reads this list from the class file. */
final class Index {
    static final List<Class<?>> ALL = List.of(
            ArrayNatives.class,
            CDSNatives.class,
            ClassNatives.class,
            ContinuationSupportNatives.class,
            DoubleNatives.class,
            FloatNatives.class,
            IntegerNatives.class,
            LongNatives.class,
            MathNatives.class,
            NullPointerExceptionNatives.class,
            ObjectNatives.class,
            ReferenceNatives.class,
            ReflectionNatives.class,
            RuntimeNatives.class,
            ShutdownNatives.class,
            StackTraceElementNatives.class,
            StaticHandleNatives.class,
            StrictMathNatives.class,
            StringNatives.class,
            StringUTF16Natives.class,
            SystemNatives.class,
            ThreadNatives.class,
            ThrowableNatives.class,
            UnsafeNatives.class,
            VMNatives.class,
            VarHandleNatives.class,
            VmNatives.class);

    private Index() {}
}
