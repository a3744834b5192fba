package dev.heaplab.layout;

import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Runs in a child JVM, and writes that JVM's own layout of each class named in a file. It asks JVMCI, which unlike
 * reflection sees injected fields and initialises no class.
 */
final class JvmProbe {
    static final List<String> OPTIONS = List.of(
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:+EnableJVMCI",
            "-XX:-UseJVMCICompiler",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xmx256m",
            "--add-modules=jdk.internal.vm.ci",
            "--add-exports=jdk.internal.vm.ci/jdk.vm.ci.meta=ALL-UNNAMED",
            "--add-exports=jdk.internal.vm.ci/jdk.vm.ci.runtime=ALL-UNNAMED",
            "--add-exports=jdk.internal.vm.ci/jdk.vm.ci.hotspot=ALL-UNNAMED",
            "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED");

    private JvmProbe() {}

    /** The arguments are the file of names and the file to write: lines of a key, a space and a value. */
    public static void main(String[] arguments) throws Exception {
        Object runtime = jvmci("runtime.JVMCI", "getRuntime").invoke(null);
        Object backend = jvmci("runtime.JVMCIRuntime", "getHostJVMCIBackend").invoke(runtime);
        Object types = jvmci("runtime.JVMCIBackend", "getMetaAccess").invoke(backend);
        Method lookup = jvmci("meta.MetaAccessProvider", "lookupJavaType", Class.class);
        Method size = jvmci("hotspot.HotSpotResolvedObjectType", "instanceSize");
        Method fields = jvmci("meta.ResolvedJavaType", "getInstanceFields", boolean.class);
        Method offset = jvmci("meta.ResolvedJavaField", "getOffset");
        Method fieldName = jvmci("meta.JavaField", "getName");

        StringBuilder out = new StringBuilder();
        for (String name : Files.readAllLines(Path.of(arguments[0]))) {
            Object type = lookup.invoke(types, Class.forName(name, false, ClassLoader.getSystemClassLoader()));
            Map<Object, Object> byOffset = new TreeMap<>();
            for (Object field : (Object[]) fields.invoke(type, true)) {
                byOffset.put(offset.invoke(field), fieldName.invoke(field));
            }
            // The size is negative for a class that has no fast allocation.
            out.append(name + " " + Math.abs((Integer) size.invoke(type)) + " " + byOffset + "\n");
        }
        describeHeaders(out);
        Files.writeString(Path.of(arguments[1]), out);
    }

    private static void describeHeaders(StringBuilder out) throws ReflectiveOperationException {
        Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
        Object unsafe = type.getMethod("getUnsafe").invoke(null);
        for (String element : List.of("boolean", "byte", "short", "char", "int", "float", "long", "double", "object")) {
            String prefix = "ARRAY_" + element.toUpperCase(Locale.ROOT);
            out.append((element.equals("object") ? "ref" : element) + "[] "
                    + type.getField(prefix + "_BASE_OFFSET").get(null) + "+"
                    + type.getField(prefix + "_INDEX_SCALE").get(null) + "\n");
        }
        Method read = type.getMethod("getLong", Object.class, long.class);
        Object object = new Object();
        int hash = System.identityHashCode(object);
        long mark = (Long) read.invoke(unsafe, object, 0L);
        for (int shift = 0; shift <= Long.SIZE - 31; shift++) {
            if ((mark >>> shift & Integer.MAX_VALUE) == hash) {
                out.append("hash-shift " + shift + "\n");
            }
        }
    }

    private static Method jvmci(String type, String name, Class<?>... parameters) throws ReflectiveOperationException {
        return Class.forName("jdk.vm.ci." + type).getMethod(name, parameters);
    }
}
