package dev.heaplab.guest.jdk;

import java.util.List;

/** Lists each patch. The loader reads this list from the class file. */
final class Index {
    static final List<Class<?>> ALL = List.of(
            ArrayPatch.class,
            BootLoaderPatch.class,
            BuiltinClassLoaderPatch.class,
            ClassLoaderPatch.class,
            ClassLoadersPatch.class,
            ClassPatch.class,
            CleanerFactoryPatch.class,
            CleanerImplPatch.class,
            CleanerPatch.class,
            ConcurrentHashMapPatch.class,
            ConsolePatch.class,
            DecimalFormatSymbolsPatch.class,
            ExtendedMapModePatch.class,
            HashMapPatch.class,
            ICUBinaryPatch.class,
            JavaRuntimeURLConnectionPatch.class,
            LocaleProviderAdapterPatch.class,
            LocaleResourcesPatch.class,
            LookupPatch.class,
            MethodHandlesPatch.class,
            ModulePatch.class,
            PerfCounterPatch.class,
            PhantomReferencePatch.class,
            ProcessImplPatch.class,
            RecursiveOpPatch.class,
            ReferencePatch.class,
            ReferenceQueuePatch.class,
            RuntimePatch.class,
            ServicesCatalogPatch.class,
            SharedSecretsPatch.class,
            ShutdownPatch.class,
            StackWalkerPatch.class,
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
