package dev.heaplab.guest.natives;

import java.util.List;

/** Lists each class of natives. The loader reads this list from the class file. */
final class Index {
    static final List<Class<?>> ALL = List.of(
            Adler32Natives.class,
            ArrayNatives.class,
            ArraysSupportNatives.class,
            CDSNatives.class,
            CRC32Natives.class,
            ClassNatives.class,
            ConstantPoolNatives.class,
            ContinuationSupportNatives.class,
            DoubleNatives.class,
            FloatNatives.class,
            IntegerNatives.class,
            JdkNatives.class,
            LongNatives.class,
            NullPointerExceptionNatives.class,
            ObjectNatives.class,
            ReferenceNatives.class,
            ReflectionNatives.class,
            RuntimeNatives.class,
            ShutdownNatives.class,
            StackTraceElementNatives.class,
            StaticHandleNatives.class,
            StringCodingNatives.class,
            StringLatin1Natives.class,
            StringNatives.class,
            StringUTF16Natives.class,
            SystemNatives.class,
            ThreadNatives.class,
            ThrowableNatives.class,
            UnixFileSystemNatives.class,
            UnsafeNatives.class,
            VMNatives.class,
            VarHandleNatives.class,
            VmNatives.class);

    /** Those that serve several classes, whatever their names. They are read at every start. */
    static final class Shared {
        static final List<Class<?>> ALL = List.of(
                CompressionNatives.class,
                FileChannelNatives.class,
                FileStreamNatives.class,
                FileSystemNatives.class,
                MathNatives.class,
                MemberNatives.class,
                ProcessNatives.class);

        private Shared() {}
    }

    private Index() {}
}
