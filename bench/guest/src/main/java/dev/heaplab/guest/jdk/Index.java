package dev.heaplab.guest.jdk;

import java.util.List;

/** Lists each patch. The loader reads this list from the class file. */
final class Index {
    static final List<Class<?>> ALL = List.of(
            ClassPatch.class,
            CleanerFactoryPatch.class,
            CleanerImplPatch.class,
            CleanerPatch.class,
            ConcurrentHashMapPatch.class,
            DecimalFormatSymbolsPatch.class,
            FieldPatch.class,
            FileDescriptorPatch.class,
            FileInputStreamPatch.class,
            FileOutputStreamPatch.class,
            HashMapPatch.class,
            ICUBinaryPatch.class,
            LocaleProviderAdapterPatch.class,
            LocaleResourcesPatch.class,
            LookupPatch.class,
            MethodHandlesPatch.class,
            MhUtilPatch.class,
            PhantomReferencePatch.class,
            ReferencePatch.class,
            ReferenceQueuePatch.class,
            RecursiveOpPatch.class,
            RuntimePatch.class,
            SharedSecretsPatch.class,
            ShutdownPatch.class,
            StringUTF16Patch.class,
            SystemPatch.class,
            ThreadIdentifiersPatch.class,
            ThreadNumberingPatch.class,
            ThreadPatch.class,
            UnsafeConstantsPatch.class,
            UnsafePatch.class,
            VMPatch.class,
            VarHandlePatch.class);

    private Index() {}
}
